import type { TrackerKind } from "~/domain/tracking";
import type { RequestContext } from "~/edge/context";
import { isHtml } from "~/edge/responses";

const TRACKER_SCRIPTS: Partial<Record<TrackerKind, string>> = {
  meta_pixel: "https://connect.facebook.net",
  ga4: "https://*.googletagmanager.com",
  // It runs whatever tags its owner has chosen, and only on the venue's own domain.
  gtm: "https:",
  tiktok_pixel: "https://analytics.tiktok.com",
  snap_pixel: "https://sc-static.net https://tr.snapchat.com",
};

const EVERY_ANSWER = Object.entries({
  "X-Content-Type-Options": "nosniff",
  // With no-referrer, a plain form would be sent with `Origin: null`.
  "Referrer-Policy": "strict-origin-when-cross-origin",
});

const EVERY_PAGE = Object.entries({
  "X-Frame-Options": "SAMEORIGIN",
  "Permissions-Policy": "camera=(), microphone=(), geolocation=(self)",
});

/** For a page with no script at all. */
export const PLAIN_POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; frame-ancestors 'self'";

export function addSecurityHeaders(headers: Headers, isSecure: boolean): void {
  for (const [name, value] of [...EVERY_ANSWER, ...(isHtml(headers) ? EVERY_PAGE : [])])
    headers.set(name, value);
  // Not for subdomains: a venue's others are its own affair.
  if (isSecure) headers.set("Strict-Transport-Security", "max-age=31536000");
}

/**
 * A kept page keeps its nonce, which is safe: the page was complete before anyone could read it.
 * There is no `form-action`, since Chrome would hold it against each redirect of a gateway or a bank.
 */
export function contentPolicy({ nonce, trackers, tiles }: RequestContext): string {
  const scripts = [...trackers].flatMap((kind) => TRACKER_SCRIPTS[kind] ?? []);
  // Where trackers report to changes without notice.
  const reports = scripts.length > 0 ? ["https:"] : [];
  const tileHost = tiles?.url.match(/^https?:\/\/[^/?]+/)?.[0].replace(/\/\/.*}[^.]*/, "//*");
  const directives = {
    "default-src": ["'self'", ...reports],
    "script-src": ["'self'", `'nonce-${nonce}'`, ...scripts],
    "style-src": ["'self'", "'unsafe-inline'"],
    "img-src": ["'self'", "data:", ...reports, ...(tileHost ? [tileHost] : [])],
    "object-src": ["'none'"],
    "base-uri": ["'none'"],
    "frame-ancestors": ["'self'"],
  };
  return Object.entries(directives)
    .map(([name, sources]) => [name, ...sources].join(" "))
    .join("; ");
}
