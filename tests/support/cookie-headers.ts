/** The Set-Cookie lines that a jar or a visitor adds to a response of this type. */
export function sentBy(jar: { commit(headers: Headers): void }, type = "text/html") {
  const headers = new Headers({ "Content-Type": type });
  jar.commit(headers);
  return headers.getSetCookie();
}

/** The Cookie header with which a browser answers those lines, if it had sent `before`. */
export function headerOf(sent: string[], before = "") {
  const pairs = [...before.split("; "), ...sent.map((cookie) => cookie.split(";")[0])];
  const cookies = new Map(pairs.map((pair) => pair.split("=") as [string, string]));
  return [...cookies].flatMap(([name, value]) => (value ? `${name}=${value}` : [])).join("; ");
}
