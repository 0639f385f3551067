import { subscriberOf } from "~/domain/client-address";
import { MINUTE_MS } from "~/domain/duration";
import type { Language } from "~/domain/language";
import { AnswerStore, type StoreAccess } from "~/edge/cache/answer-store.server";
import { ApiCache } from "~/edge/cache/api-cache.server";
import { PageCaching } from "~/edge/cache/page-caching";
import type { RequestContext } from "~/edge/context";
import { translatorFor } from "~/edge/language/translator.server";
import { Geocoder, PLACES_KEPT_MS } from "~/edge/maps/geocoder.server";
import { RateLimit, Throttle } from "~/edge/maps/rate-limits.server";
import { randomId } from "~/edge/random-id.server";
import { requireLogin } from "~/shop/account.server";
import type { Deadline } from "~/v5/client/deadline";
import { PersonalClient } from "~/v5/client/personal-client.server";
import { PublicClient } from "~/v5/client/public-client.server";
import type { Visitor } from "~/visitor/visitor.server";
import { ownerOfHost } from "./hosts";
import type { Settings } from "./settings";

interface ContextInputs extends Pick<RequestContext, "tally" | "buildId"> {
  readonly request: Request;
  readonly url: URL;
  readonly language: Language;
  readonly visitor: Visitor;
  readonly settings: Settings;
  readonly access: StoreAccess;
  readonly deadline: Deadline;
}

const answers = new AnswerStore();
// A store of their own, so that many searches cannot push the menus out.
const places = new AnswerStore();
/** Nominatim's public server allows one request a second. */
const throttle = new Throttle(1100, 3000);
/** A fifth of what the throttle lets through, so that one address cannot take it all. */
const lookups = new RateLimit(100, 10 * MINUTE_MS);

export async function createContext(inputs: ContextInputs): Promise<RequestContext> {
  const { request, url, language, visitor, settings, access, deadline, tally, buildId } = inputs;
  const client = request.headers.get("CF-Connecting-IP") ?? undefined;
  const now = Date.now();
  const page = new PageCaching();
  page.keepNoLaterThan(now + settings.cacheDeadlineMs);
  const cache = new ApiCache(answers, access, settings.cacheDeadlineMs, page, deadline);
  const publicApi = new PublicClient(
    settings.api,
    cache,
    language,
    chosenThemeId(url, visitor),
    (venue) => requireLogin(context, venue),
  );
  const domainOwner = await ownerOfHost(url, publicApi);
  const context: RequestContext = {
    ...(await translatorFor(language)),
    now,
    pageUrl: pageUrlOf(url),
    language,
    publicApi,
    personalApi: new PersonalClient(settings.api, { language, client, site: url.origin }, deadline),
    geocoder: geocoderFor(inputs, client),
    tiles: settings.tiles,
    visitor,
    page,
    domainOwner,
    isPlatformHost: !domainOwner || url.host === settings.site?.host,
    isDataRequest: url.pathname.endsWith(".data"),
    tally,
    buildId,
    headers: request.headers,
    waitUntil: access.waitUntil,
    markup: new Map(),
    links: [],
    nonce: import.meta.env.DEV ? undefined : randomId(),
    trackers: new Set(),
    demoVenues: settings.demoVenues,
  };
  return context;
}

function geocoderFor(
  { url, language, settings, access }: ContextInputs,
  client: string | undefined,
): Geocoder | undefined {
  if (!settings.geocoderUrl) return undefined;
  const cache = new ApiCache(places, access, PLACES_KEPT_MS, new PageCaching());
  return new Geocoder({
    baseUrl: settings.geocoderUrl,
    cache,
    awaitTurn: () => {
      lookups.spend(subscriberOf(client ?? ""));
      return throttle.turn();
    },
    origin: url.origin,
    language,
  });
}

/** `?theme_id=2` shows one of a venue's other themes for a day, and an empty one ends that. */
function chosenThemeId(url: URL, { themeId }: Visitor): string {
  const asked = url.searchParams.get("theme_id");
  if (asked !== null && /^\d{1,4}$/.test(asked)) themeId.set(asked);
  else if (asked !== null) themeId.clear();
  return themeId.get() ?? "";
}

function pageUrlOf(url: URL): URL {
  const page = new URL(url);
  page.pathname = url.pathname.replace(/(\/_root)?\.data$/, "");
  page.searchParams.delete("_routes");
  return page;
}
