import type { CookieJar } from "~/edge/cookies/jar.server";

/** The Set-Cookie lines that a jar adds to a response of this type. */
export function sentBy(jar: CookieJar, type = "text/html") {
  const headers = new Headers({ "Content-Type": type });
  jar.commit(headers);
  return headers.getSetCookie();
}

/** The Cookie header with which a browser answers those lines. */
export function headerOf(sent: string[]) {
  return sent.map((cookie) => cookie.split(";")[0]).join("; ");
}
