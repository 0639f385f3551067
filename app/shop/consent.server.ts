import { fingerprint } from "~/domain/text";
import type { Tracker, TrackerKind } from "~/domain/tracking";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { formatList } from "~/edge/language/formats.server";

const KEPT_CONSENTS = 20;

/** Tag Manager runs an owner's own code, so it has no place on a host that other venues share. */
export function trackersAt({ isPlatformHost }: RequestContext, { trackers }: Venue): Tracker[] {
  return trackers.filter(({ kind }) => kind !== "gtm" || !isPlatformHost);
}

function nameOf(trackers: readonly Tracker[]): string {
  return fingerprint(
    trackers
      .map(({ kind }) => kind)
      .sort()
      .join(),
  );
}

/** Nothing, until the customer has answered. A yes does not cover a tracker that was added since. */
export function consentAt(context: RequestContext, venue: Venue): boolean | undefined {
  const [, given] =
    context.visitor.preferences
      .get()
      .consents.find(([businessId]) => businessId === venue.businessId) ?? [];
  if (given === "") return false;
  return given === nameOf(trackersAt(context, venue)) ? true : undefined;
}

export function saveConsent(context: RequestContext, venue: Venue, isGiven: boolean): void {
  const others = context.visitor.preferences
    .get()
    .consents.filter(([businessId]) => businessId !== venue.businessId);
  const answer: [number, string] = [
    venue.businessId,
    isGiven ? nameOf(trackersAt(context, venue)) : "",
  ];
  context.visitor.preferences.change({ consents: [answer, ...others].slice(0, KEPT_CONSENTS) });
}

const COMPANIES: Readonly<Record<TrackerKind, string>> = {
  meta_pixel: "Meta",
  meta_conversions: "Meta",
  ga4: "Google",
  gtm: "Google",
  tiktok_pixel: "TikTok",
  tiktok_events: "TikTok",
  snap_pixel: "Snap",
};

/** What the customer is asked to agree to. Nothing, at a venue with no trackers. */
export function consentQuestion(context: RequestContext, venue: Venue): string | undefined {
  const { t, language } = context;
  const companies = [...new Set(trackersAt(context, venue).map(({ kind }) => COMPANIES[kind]))];
  return companies.length > 0
    ? t("consent.question", { companies: formatList(companies, language) })
    : undefined;
}
