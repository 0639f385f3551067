/** An index, from 1, is that kind's number in v5. */
export const TRACKER_KINDS = [
  "meta_pixel",
  "meta_conversions",
  "ga4",
  "gtm",
  "tiktok_pixel",
  "tiktok_events",
  "snap_pixel",
] as const;
export type TrackerKind = (typeof TRACKER_KINDS)[number];

/** These need an access token, so the API sends their events. The rest are scripts. */
export const SERVER_TRACKERS = ["meta_conversions", "tiktok_events"] as const;
export type ServerTracker = (typeof SERVER_TRACKERS)[number];

/** An id goes into a script's address, so nothing else may pass for one. */
export const TRACKER_IDS: Readonly<Record<TrackerKind, RegExp>> = {
  meta_pixel: /^\d{5,20}$/,
  meta_conversions: /^\d{5,20}$/,
  ga4: /^G-[A-Z0-9]{4,16}$/,
  gtm: /^GTM-[A-Z0-9]{4,12}$/,
  tiktok_pixel: /^[A-Z0-9]{10,30}$/,
  tiktok_events: /^[A-Z0-9]{10,30}$/,
  snap_pixel: /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/,
};

export interface Tracker {
  readonly kind: TrackerKind;
  readonly id: string;
}

export function isServerTracker(kind: TrackerKind): kind is ServerTracker {
  return SERVER_TRACKERS.some((each) => each === kind);
}

export const STEPS = ["view", "add", "checkout", "purchase"] as const;
export type TrackedStep = (typeof STEPS)[number];

/** Amounts are decimal major units, as every service takes them. It says nothing of the customer. */
export interface TrackedEvent {
  /** The same from the browser and the server, so that a service counts the two as one. */
  readonly id: string;
  readonly step: TrackedStep;
  readonly currency: string;
  readonly value: number;
  readonly items: readonly { id: number; name: string; quantity: number; price: number }[];
}

/** Meta and TikTok use the same names. */
export const STANDARD_EVENTS = {
  view: "ViewContent",
  add: "AddToCart",
  checkout: "InitiateCheckout",
  purchase: "Purchase",
} as const;

export function metaDetails({ currency, value, items }: TrackedEvent): object {
  const contents = items.map(({ id, quantity, price }) => ({
    id: String(id),
    quantity,
    item_price: price,
  }));
  return { currency, value, content_type: "product", contents };
}

export function tiktokDetails({ currency, value, items }: TrackedEvent): object {
  const contents = items.map(({ id, name, quantity, price }) => ({
    content_id: String(id),
    content_name: name,
    quantity,
    price,
  }));
  return { currency, value, content_type: "product", contents };
}
