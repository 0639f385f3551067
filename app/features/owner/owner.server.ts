import type { Language } from "~/domain/language";
import { type Currency, currencyOf } from "~/domain/money";
import { DEFAULT_TIME_ZONE } from "~/domain/time-zone";
import type { RequestContext } from "~/edge/context";
import { seeOther } from "~/edge/responses";
import { orErrorScreen } from "~/kit/api-errors.server";
import { pageTitle } from "~/kit/screen";
import type { OwnerClient } from "~/v5/client/owner-client.server";
import type { PublishedAnswer } from "~/v5/contract/publishing";
import { type Entry, keyIn, type Source, wordingsOf } from "~/v5/venue-file/source";
import { pickText, type Text } from "~/v5/venue-file/values";
import { requirePlatformHost } from "../desk/guards.server";
import type { OwnerScreen } from "./frame";
import { OWNER_PATHS } from "./paths";

export interface Owner {
  readonly business: string;
  readonly api: OwnerClient;
}

/** The business that this browser has the owner's key to. Without one, or once it is revoked, it asks for a key. */
export function requireOwner(context: RequestContext): Owner {
  requirePlatformHost(context);
  const { ownerKey } = context.visitor;
  const held = ownerKey.get();
  if (!held) throw seeOther(OWNER_PATHS.open);
  const onDenied = (): never => {
    ownerKey.clear();
    throw seeOther(OWNER_PATHS.open);
  };
  return {
    business: held.business,
    api: context.personalApi.as({ token: held.key, onDenied }).owner,
  };
}

/** A form that was left open must not change the venue whose link was opened since. */
export function requireSameBusiness(context: RequestContext, form: FormData): Owner {
  const owner = requireOwner(context);
  if (form.get("business") !== owner.business)
    throw seeOther(withOutcome(OWNER_PATHS.home, "switched"));
  return owner;
}

/** One version of a venue as it is written. Its `source` is this request's own copy, to be edited in place. */
export class OwnedVenue {
  readonly source: Source;
  readonly firstLanguage: Language;
  readonly currency: Currency;
  readonly timeZone: string;

  constructor(
    readonly published: PublishedAnswer,
    private readonly language: Language,
  ) {
    // The API checked it when it was published.
    this.source = published.venue as Source;
    [this.firstLanguage] = this.source.languages;
    this.currency = currencyOf(this.source.currency);
    this.timeZone = String(this.source.time_zone ?? DEFAULT_TIME_ZONE);
  }

  keyOf(entry: Entry): string {
    return keyIn(entry, this.firstLanguage);
  }

  /** In the owner's language, if it has been written in that. */
  word(text: Text | undefined): string {
    return pickText(wordingsOf(text, this.firstLanguage), [this.language], this.firstLanguage).text;
  }

  find<Found extends Entry>(entries: readonly Found[], key: string | null): Found | undefined {
    return entries.find((entry) => this.keyOf(entry) === key);
  }
}

export async function fetchVenue(
  context: RequestContext,
  { api, business }: Owner,
  version?: number,
): Promise<OwnedVenue> {
  return new OwnedVenue(await api.venue(business, version), context.language);
}

/** For a page, which cannot be shown without it. */
export function requireVenue(context: RequestContext): Promise<OwnedVenue> {
  return orErrorScreen(context, fetchVenue(context, requireOwner(context)));
}

const OUTCOMES = ["saved", "gone", "restored", "revoked", "switched"] as const;

export function withOutcome(path: string, outcome: (typeof OUTCOMES)[number]): string {
  return `${path}${path.includes("?") ? "&" : "?"}done=${outcome}`;
}

export function ownerScreen(
  { t, pageUrl }: RequestContext,
  venue: OwnedVenue,
  heading: string,
  back: string = OWNER_PATHS.home,
): OwnerScreen {
  const outcome = OUTCOMES.find((name) => name === pageUrl.searchParams.get("done"));
  return {
    title: pageTitle(...new Set([heading, venue.word(venue.source.name)])),
    heading,
    venueName: venue.word(venue.source.name),
    back,
    business: venue.source.id,
    version: venue.published.version,
    notice: outcome && {
      text: t(`owner.${outcome}`),
      isProblem: outcome === "gone" || outcome === "switched",
    },
  };
}

/** Where customers find the venue. */
export function siteOf({ pageUrl }: RequestContext, { source }: OwnedVenue): string {
  if (!source.domain) return pageUrl.origin;
  const site = new URL(pageUrl.origin);
  site.hostname = String(source.domain);
  return site.origin;
}
