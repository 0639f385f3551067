import { z } from "zod";
import type { Address } from "~/domain/address";
import { isSamePlace, type Whereabouts } from "~/domain/destination";
import { DAY_MS } from "~/domain/duration";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { schemaCookie } from "~/edge/cookies/schema-cookie.server";
import { changePlan } from "../plan/cookie.server";
import { address, type Place, storedPlace, whereabouts } from "./stored-place.server";

interface SavedDelivery {
  readonly whereabouts: Whereabouts;
  /** The geocoder's street at the pin. */
  readonly pinStreet?: string | undefined;
  /** Typed, and not yet ordered to. */
  readonly draft?: Address | undefined;
  /** The places that were ordered to, the latest first. An address is offered only at its own place. */
  readonly known: readonly Place[];
  /** The number that was last given for a delivery, in E.164 form. */
  readonly phone: string;
}

const stored = z.object({
  businessId: z.int(),
  whereabouts,
  pinStreet: z.string().optional(),
  draft: address.optional(),
  known: z.array(storedPlace),
  phone: z.string(),
});

const KNOWN_PLACES = 3;

const DELIVERY_COOKIE = schemaCookie<SavedDelivery & { businessId: number }>(stored, {
  name: "sufra_delivery",
  lastsMs: 365 * DAY_MS,
});

/** An area's id means nothing outside the business that issued it. */
export function savedDelivery({ cookies }: RequestContext, { businessId }: Venue): SavedDelivery {
  const saved = cookies.read(DELIVERY_COOKIE);
  return saved?.businessId === businessId
    ? saved
    : { whereabouts: {}, known: [], phone: saved?.phone ?? "" };
}

export function saveDelivery(
  context: RequestContext,
  venue: Venue,
  change: Partial<SavedDelivery>,
): void {
  const saved = { ...savedDelivery(context, venue), ...change, businessId: venue.businessId };
  for (let count = KNOWN_PLACES; count >= 0; count--) {
    if (context.cookies.write(DELIVERY_COOKIE, { ...saved, known: saved.known.slice(0, count) }))
      return;
  }
}

/** Makes a place the current one, with its address. */
export function settleAt(context: RequestContext, venue: Venue, place: Place): void {
  const others = savedDelivery(context, venue).known.filter(
    (each) => !isSamePlace(each.whereabouts, place.whereabouts),
  );
  saveDelivery(context, venue, {
    whereabouts: place.whereabouts,
    known: [place, ...others],
    draft: undefined,
    pinStreet: undefined,
  });
}

/** After a gift, the customer's own place is the current one again. */
export function leavePlace(context: RequestContext, venue: Venue): void {
  const [own] = savedDelivery(context, venue).known;
  saveDelivery(context, venue, {
    whereabouts: own?.whereabouts ?? {},
    draft: undefined,
    pinStreet: undefined,
  });
}

/** Forgets the area, the country, the pin and the address. */
export function resetDelivery(context: RequestContext, venue: Venue): void {
  context.cookies.clear(DELIVERY_COOKIE);
  changePlan(context, venue, { linked: undefined, gift: undefined });
}
