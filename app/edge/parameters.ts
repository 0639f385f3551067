/** Nothing, unless the path segment, parameter or field is written as an id. */
export function idFrom(given: FormDataEntryValue | null | undefined): number | undefined {
  return typeof given === "string" && /^\d{1,15}$/.test(given) ? Number(given) : undefined;
}

export function isSecret(segment: string | null | undefined): segment is string {
  return /^[\w-]{1,200}$/.test(segment ?? "");
}

export function pageNumberIn({ searchParams }: URL): number {
  return Math.min(idFrom(searchParams.get("page")) || 1, 1e6);
}

/** A posted address is followed only if it stays on this site. Judged by parsing, not by its text. */
export function checkedReturnAddress(posted: unknown, request: Request, fallback: string): string {
  if (typeof posted !== "string" || !posted.startsWith("/") || !URL.canParse(posted, request.url)) {
    return fallback;
  }
  const { origin, pathname, search, hash } = new URL(posted, request.url);
  // `/.//host` stays on this origin, but its path alone would lead to another.
  const isLocal = origin === new URL(request.url).origin && !pathname.startsWith("//");
  return isLocal ? pathname + search + hash : fallback;
}

/** The request's own `?returnTo=`. */
export function returnAddressOf(request: Request, fallback: string): string {
  return checkedReturnAddress(new URL(request.url).searchParams.get("returnTo"), request, fallback);
}
