import { LIMITS } from "~/domain/limits";
import type { RequestContext } from "~/edge/context";
import { isOwnerPath } from "~/features/owner/paths";

/** Campaign tags would give each visitor a cache key of their own; `_data` is Remix's old protocol. */
const IGNORED_PARAMETER = /^(utm_\w+|fbclid|gclid|gbraid|wbraid|igsh(id)?|ttclid|sc_?cid|_data)$/i;

export function isRead({ method }: Request): boolean {
  return method === "GET" || method === "HEAD";
}

export function withoutIgnoredParameters(address: string): URL {
  const url = new URL(address);
  for (const name of new Set(url.searchParams.keys())) {
    if (IGNORED_PARAMETER.test(name)) url.searchParams.delete(name);
  }
  return url;
}

/** Remix answers a foreign form with a 500, and does not check resource routes at all. */
export function comesFromThisSite({ headers }: Request, url: URL): boolean {
  // Older browsers send no Origin with a plain form. A program sends none of the three.
  const source = headers.get("Origin") ?? headers.get("Referer");
  if (source === null)
    return ["same-origin", "none"].includes(headers.get("Sec-Fetch-Site") ?? "none");
  // HTTPS may end at a proxy in front of a local run.
  return (
    URL.canParse(source) && [url.origin, `https://${url.host}`].includes(new URL(source).origin)
  );
}

/** Nothing, as soon as the stream passes the limit. */
export async function readAtMost(
  body: ReadableStream<Uint8Array> | null,
  limit: number,
): Promise<Blob | undefined> {
  const chunks: BlobPart[] = [];
  const reader = body?.getReader();
  let size = 0;
  for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
    size += next.value.length;
    if (size > limit) return undefined;
    chunks.push(next.value as Uint8Array<ArrayBuffer>);
  }
  return new Blob(chunks);
}

/** An owner sends photos and sheets. Only a browser that has shown an owner's key may send so much. */
export function bodyLimitFor({ visitor, pageUrl }: RequestContext): number {
  return isOwnerPath(pageUrl.pathname) && visitor.ownerKey.get()
    ? LIMITS.ownerBodyBytes
    : LIMITS.customerBodyBytes;
}

/** The request that Remix may see, or nothing if its body is too large. */
export async function admit(
  request: Request,
  url: URL,
  limit: number,
): Promise<Request | undefined> {
  const body = isRead(request) ? null : await readAtMost(request.body, limit);
  if (body === undefined) return undefined;
  const headers = new Headers(request.headers);
  // Remix would believe it over the real host.
  headers.delete("X-Forwarded-Host");
  return new Request(url, { method: request.method, headers, body });
}

/** The status for a request that Remix would refuse, and whose address it would print. */
export function unroutable({ method }: Request, { pathname }: URL): 404 | 405 | undefined {
  if (!["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"].includes(method)) return 405;
  try {
    decodeURIComponent(pathname);
    return undefined;
  } catch {
    return 404;
  }
}
