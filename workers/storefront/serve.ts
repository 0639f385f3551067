import * as build from "virtual:remix/server-build";
import { createRequestHandler } from "@remix-run/cloudflare";
import type { Language } from "~/domain/language";
import { MEGABYTE } from "~/domain/limits";
import type { StoreAccess } from "~/edge/cache/answer-store.server";
import { followLink } from "~/features/shell/links.server";
import type { Deadline } from "~/v5/client/deadline";
import { type Tally, TallyBuffer } from "~/v5/client/tallies.server";
import { Visitor } from "~/visitor/visitor.server";
import {
  admit,
  bodyLimitFor,
  comesFromThisSite,
  isRead,
  unroutable,
  withoutIgnoredParameters,
} from "./admission";
import { buildMeta } from "./build-meta";
import { acceptsGzip } from "./compression";
import { createContext } from "./create-context";
import { health } from "./health";
import { isIconPath, serveIcon } from "./icons/route";
import { serveImage } from "./images/route";
import { type KeptPage, PageCache } from "./page-cache";
import { plainPage } from "./plain-page";
import {
  httpsRedirect,
  languageRedirect,
  redirectTo,
  shortPathRedirect,
  siteRedirect,
  trailingSlashRedirect,
} from "./redirects";
import { finishResponse, keptResponse } from "./respond";
import { withMessages } from "./route-messages";
import { routePatternFinder } from "./route-pattern";
import { type Bindings, type Settings, settingsOf } from "./settings";

export type Lifetime = Pick<StoreAccess, "waitUntil">;

const handleRequest = createRequestHandler(withMessages(build), import.meta.env.MODE);
const routePatternOf = routePatternFinder(build);
const pages = new PageCache();
const views = new TallyBuffer();

/** What the log and `Server-Timing` are told of a request. */
export interface Trace {
  route?: string;
  readonly deadline: Deadline;
}

export async function serve(
  request: Request,
  language: Language,
  bindings: Bindings,
  lifetime: Lifetime,
  trace: Trace,
): Promise<Response> {
  const settings = settingsOf(bindings);
  const url = withoutIgnoredParameters(request.url);
  const early = earlyAnswer(request, url, language, settings);
  if (early) return early;
  const isSecure = url.protocol === "https:";
  const visitor = new Visitor(request.headers.get("Cookie"), settings.cookieSecrets, isSecure);
  const gzip = acceptsGzip(request);
  const pageKey = PageCache.keyOf(url, language, gzip, visitor.pageKey);
  const isAnonymousRead = (): boolean => request.method === "GET" && !visitor.isPersonal;
  const kept = isAnonymousRead() && pages.get(pageKey);
  const tallies: Tally[] = [];
  const tally = (view: Tally): void => {
    tallies.push(view);
    lifetime.waitUntil(views.add(settings.api, view));
  };
  if (kept) {
    trace.route = kept.route;
    kept.tallies.forEach(tally);
    return keptResponse(kept);
  }

  const access: StoreAccess = {
    shared: (globalThis.caches as { default?: Cache } | undefined)?.default,
    origin: url.origin,
    waitUntil: (work) => lifetime.waitUntil(work),
  };
  const context = await createContext({
    request,
    url,
    language,
    visitor,
    settings,
    access,
    deadline: trace.deadline,
    tally,
    buildId: build.assets.version,
  });
  const { site } = settings;
  if (site && site.host !== url.host && !context.domainOwner) return siteRedirect(request, site);
  if (isRead(request) && url.pathname.startsWith("/images/")) {
    trace.route = "/images/*";
    const servePicture = isIconPath(url.pathname) ? serveIcon : serveImage;
    return servePicture(url, context, access, settings.images);
  }
  const shortPath = context.domainOwner && shortPathRedirect(request, context.domainOwner);
  if (shortPath) return shortPath;
  const afterLink = isRead(request) && (await followLink(context, url));
  if (afterLink)
    return finishResponse(redirectTo(afterLink, 303), context, { gzip, keep: undefined });

  const bodyLimit = bodyLimitFor(context);
  const admitted = await admit(request, url, bodyLimit);
  if (!admitted)
    return bodyLimit < MEGABYTE
      ? plainPage(413, "problem.formTooLarge", language, bodyLimit / 1024)
      : plainPage(413, "owner.formTooLarge", language, bodyLimit / MEGABYTE);
  const route = routePatternOf(context.pageUrl.pathname || "/");
  trace.route = route;
  const response = await handleRequest(admitted, { ...context });

  const canShare = isAnonymousRead() && context.page.isPublic && response.status === 200;
  const keep = (page: Pick<KeptPage, "body" | "headers">): void =>
    pages.set(pageKey, { ...page, route, tallies, keepUntil: context.page.keepUntil });
  return finishResponse(response, context, { gzip, keep: canShare ? keep : undefined });
}

/** The answers that depend on no cookie and no venue. */
function earlyAnswer(
  request: Request,
  url: URL,
  language: Language,
  { api, allowsPlainHttp }: Settings,
): Response | Promise<Response> | undefined {
  const secured = allowsPlainHttp ? undefined : httpsRedirect(request);
  if (secured) return secured;
  if (!isRead(request) && !comesFromThisSite(request, url))
    return plainPage(403, "problem.foreignForm", language);
  const refusal = unroutable(request, url);
  if (refusal) {
    const reason = refusal === 404 ? "common.notFoundText" : "common.requestErrorText";
    return plainPage(refusal, reason, language);
  }

  const redirect =
    trailingSlashRedirect(request) ?? (isRead(request) ? languageRedirect(request) : undefined);
  if (redirect || !isRead(request)) return redirect;
  if (url.pathname.startsWith("/builds/meta/")) return buildMeta(url, build);
  return url.pathname === "/health" ? health(api, build.assets.version) : undefined;
}
