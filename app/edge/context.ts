import type { Language } from "~/domain/language";
import type { TrackerKind } from "~/domain/tracking";
import type { PersonalClient } from "~/v5/client/personal-client.server";
import type { DomainOwner, PublicClient } from "~/v5/client/public-client.server";
import type { Tally } from "~/v5/client/tallies.server";
import type { PageCaching } from "./cache/page-caching";
import type { Translator } from "./language/translator.server";
import type { Geocoder } from "./maps/geocoder.server";
import type { Tiles } from "./maps/settings";

/** All that a loader or an action knows about its request. The worker makes one for each, and `app/visitor` adds `visitor` to it. */
export interface RequestContext extends Translator {
  readonly now: number;
  /** The address of the page, also for a request for its data. */
  readonly pageUrl: URL;
  readonly language: Language;
  readonly publicApi: PublicClient;
  /** It carries no token. `apiFor` gives one that does. */
  readonly personalApi: PersonalClient;
  readonly geocoder: Geocoder | undefined;
  readonly tiles: Tiles | undefined;
  readonly headers: Headers;
  readonly page: PageCaching;
  /** The business whose own domain this is, or nothing on the platform's host. */
  readonly domainOwner: DomainOwner | undefined;
  /** The desk is served here, and no owner's scripts are. A shop with one host name may be a venue's domain too. */
  readonly isPlatformHost: boolean;
  /** True for a navigation inside a hydrated page, false for a whole document. */
  readonly isDataRequest: boolean;
  /** HTML for this document that must not be sent a second time as loader data. */
  readonly markup: Map<string, string>;
  /** The document's `Link` headers. */
  readonly links: string[];
  /** Marks this document's own inline scripts. Hot reload has none, and no policy. */
  readonly nonce: string | undefined;
  /** Those whose scripts this document may come to load. */
  readonly trackers: Set<TrackerKind>;
  /** Venues that the landing page leads to. Only a local run has any. */
  readonly demoVenues: readonly string[];
  /** Counts a view once the page has gone, and again each time that it is served from the cache. */
  tally(tally: Tally): void;
  /** Keeps the worker alive for work that the page does not wait for. */
  waitUntil(work: Promise<unknown>): void;
  /** It changes whenever the scripts do. */
  readonly buildId: string;
}

declare module "@remix-run/cloudflare" {
  interface AppLoadContext extends RequestContext {}
}
