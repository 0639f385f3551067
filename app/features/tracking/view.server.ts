import { isServerTracker, type TrackedEvent, type Tracker } from "~/domain/tracking";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { venuePath } from "~/kit/paths";
import { consentAt, consentQuestion, trackersAt } from "~/shop/consent.server";
import { takePurchase } from "~/shop/tracking.server";

export interface TrackingView {
  /** Given until the customer has answered. */
  readonly question: Record<"text" | "allow" | "refuse" | "title" | "path", string> | undefined;
  /** Empty without consent: not even an id reaches the page. */
  readonly scripts: readonly Tracker[];
  readonly purchase: TrackedEvent | undefined;
}

export function trackingView(context: RequestContext, venue: Venue): TrackingView | undefined {
  const { t, pageUrl } = context;
  const [text, consent] = [consentQuestion(context, venue), consentAt(context, venue)];
  // Before consent too, since it may be given without a new document.
  for (const { kind } of trackersAt(context, venue)) context.trackers.add(kind);
  // A tracker reads the page's address.
  const hasSecret =
    pageUrl.searchParams.has("ref") || /\/(payment\/return|join)\//i.test(pageUrl.pathname);
  if (!text || consent === false || hasSecret) return undefined;
  if (consent) {
    const scripts = trackersAt(context, venue).filter(({ kind }) => !isServerTracker(kind));
    return { question: undefined, scripts, purchase: takePurchase(context) };
  }
  const path = venuePath(venue.referenceId, "settings");
  const question = {
    text,
    title: t("consent.title"),
    allow: t("consent.allow"),
    refuse: t("consent.refuse"),
    path,
  };
  // Settings asks the same question itself.
  return pageUrl.pathname === path ? undefined : { question, scripts: [], purchase: undefined };
}
