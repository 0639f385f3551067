import { isPlainAndPublic } from "~/domain/host";
import { matchLanguage } from "~/domain/language";
import { isVenuePage } from "~/domain/reference-id";
import type { DomainOwner } from "~/v5/client/public-client.server";
import { languageCookie } from "~/visitor/language.server";

// Always a whole address: a path alone that began with two slashes would name another host.
export function redirectTo(
  url: URL,
  status: number,
  headers: Record<string, string> = {},
): Response {
  return new Response(null, {
    status,
    headers: { Location: url.href, "Cache-Control": "private, no-store", ...headers },
  });
}

export function httpsRedirect(request: Request): Response | undefined {
  const url = new URL(request.url);
  if (!isPlainAndPublic(url)) return undefined;
  url.protocol = "https:";
  return redirectTo(url, 308);
}

/** A host that nobody has claimed must not get into a payment's return address or a message's link. */
export function siteRedirect(request: Request, site: URL): Response {
  const { pathname, search } = new URL(request.url);
  return redirectTo(new URL(site.origin + pathname + search), 307);
}

export function trailingSlashRedirect(request: Request): Response | undefined {
  const url = new URL(request.url);
  if (url.pathname === "/" || !url.pathname.endsWith("/")) return undefined;
  url.pathname = url.pathname.replace(/(?<!\/)\/+$/, "");
  return redirectTo(url, 308);
}

/** `?lang=ar` saves the language and goes on to the same address without it. */
export function languageRedirect(request: Request): Response | undefined {
  const url = new URL(request.url);
  const asked = url.searchParams.get("lang");
  if (asked === null) return undefined;
  url.searchParams.delete("lang");
  const language = matchLanguage(asked);
  return redirectTo(url, 303, language ? { "Set-Cookie": languageCookie(language) } : {});
}

/** On a venue's own domain, `/car_pickup` is short for `/{referenceId}/car_pickup`. */
export function shortPathRedirect(request: Request, owner: DomainOwner): Response | undefined {
  const url = new URL(request.url);
  if (!isVenuePage(url.pathname.split("/")[1] ?? "")) return undefined;
  url.pathname = `/${encodeURIComponent(owner.referenceId)}${url.pathname}`;
  return redirectTo(url, 307);
}
