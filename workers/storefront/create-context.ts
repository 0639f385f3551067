import type { Language } from "~/domain/language";
import { AnswerStore, type StoreAccess } from "~/edge/cache/answer-store.server";
import { ApiCache } from "~/edge/cache/api-cache.server";
import { PageCaching } from "~/edge/cache/page-caching";
import type { RequestContext } from "~/edge/context";
import type { CookieJar } from "~/edge/cookies/jar.server";
import { translatorFor } from "~/edge/language/translator.server";
import { Geocoder, PLACES_KEPT_MS } from "~/edge/maps/geocoder.server";
import { Pacer } from "~/edge/maps/pacer.server";
import { chosenThemeId } from "~/edge/theme-choice.server";
import { requireLogin } from "~/features/auth/session.server";
import { PersonalClient } from "~/v5/client/personal-client.server";
import { PublicClient } from "~/v5/client/public-client.server";
import { ownerOfHost } from "./hosts";
import type { Settings } from "./settings";

interface Arrival extends Pick<RequestContext, "tally" | "buildId"> {
  readonly request: Request;
  readonly url: URL;
  readonly language: Language;
  readonly cookies: CookieJar;
  readonly settings: Settings;
  readonly access: StoreAccess;
}

const answers = new AnswerStore();
// A store of their own, so that many searches cannot push the menus out.
const places = new AnswerStore();
/** Nominatim's public server allows one request a second. */
const pacer = new Pacer(1100, 3000);

export async function createContext(arrival: Arrival): Promise<RequestContext> {
  const { request, url, language, cookies, settings, access, tally, buildId } = arrival;
  const client = request.headers.get("CF-Connecting-IP") ?? undefined;
  const now = Date.now();
  const page = new PageCaching();
  page.keepNoLaterThan(now + settings.cacheDeadlineMs);
  const cache = new ApiCache(answers, access, settings.cacheDeadlineMs, page);
  const publicApi = new PublicClient(
    settings.api,
    cache,
    language,
    chosenThemeId(url, cookies),
    (venue) => requireLogin(context, venue),
  );
  const context: RequestContext = {
    ...(await translatorFor(language)),
    now,
    pageUrl: pageUrlOf(url),
    language,
    publicApi,
    personalApi: new PersonalClient(settings.api, { language, client, site: url.origin }),
    geocoder: geocoderFor(arrival),
    tiles: settings.tiles,
    cookies,
    page,
    domainOwner: await ownerOfHost(url, publicApi),
    isDataRequest: url.pathname.endsWith(".data"),
    tally,
    buildId,
    headers: request.headers,
    waitUntil: access.waitUntil,
    markup: new Map(),
    links: [],
    demoVenues: settings.demoVenues,
  };
  return context;
}

function geocoderFor({ url, language, settings, access }: Arrival): Geocoder | undefined {
  if (!settings.geocoderUrl) return undefined;
  const cache = new ApiCache(places, access, PLACES_KEPT_MS, new PageCaching());
  return new Geocoder({
    baseUrl: settings.geocoderUrl,
    cache,
    pacer,
    origin: url.origin,
    language,
  });
}

function pageUrlOf(url: URL): URL {
  const page = new URL(url);
  page.pathname = url.pathname.replace(/(\/_root)?\.data$/, "");
  page.searchParams.delete("_routes");
  return page;
}
