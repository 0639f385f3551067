import { LIMITS } from "~/domain/limits";
import { centreOf, type Pin, pinFrom, polygonsOf } from "~/domain/shape";
import type { Venue } from "~/domain/venue";
import { otherBranch } from "~/domain/venue";
import { servedAreas, type Zone } from "~/domain/zones";
import type { RequestContext } from "~/edge/context";
import { textIn } from "~/edge/forms";
import { RateLimitReached } from "~/edge/maps/rate-limits.server";
import type { Tiles } from "~/edge/maps/settings";
import { errorScreen } from "~/edge/responses";
import type { DeliveryShop } from "~/shop/guards.server";
import { zoneTerms } from "~/shop/place-text.server";

export interface MapZone extends Zone {
  readonly terms: string;
  /** Of the branch that serves it, if that is another one. */
  readonly branchName: string | undefined;
}

export interface MapView {
  readonly zones: readonly MapZone[];
  /** The customer's own pin, if they have placed one. */
  readonly pin: Pin | undefined;
  readonly centre: Pin;
  readonly tiles: Tiles | undefined;
  readonly hasSearch: boolean;
}

export function mapView({ t, tiles, geocoder }: RequestContext, shop: DeliveryShop): MapView {
  const { venue, delivery } = shop;
  const zones = delivery.coverage?.zones ?? [];
  const drawn = servedAreas(zones).filter(({ area }) => polygonsOf(area.shape).length > 0);
  const own = drawn.find(({ zone }) => zone.branchId === venue.branchId);
  const shape = delivery.destination?.area?.shape ?? (own ?? drawn[0])?.area.shape;
  if (!venue.delivery.hasMap || !shape) throw errorScreen(404);

  const { pin } = delivery.destination ?? delivery.wanted;
  return {
    zones: zones.map((zone) => ({
      ...zone,
      terms: zoneTerms(t, shop, zone),
      branchName: otherBranch(venue, zone.branchId)?.branchName,
    })),
    pin,
    centre: pin ?? centreOf(shape),
    tiles,
    hasSearch: geocoder !== undefined,
  };
}

/** The places that match `q`, or the one at `lat` and `lng`. */
export async function answerPlaceSearch(
  { geocoder }: RequestContext,
  venue: Venue,
  form: FormData,
): Promise<Response> {
  if (!geocoder || !venue.delivery.hasMap) throw errorScreen(404);
  const query = textIn(form, "q", LIMITS.searchQuery);
  const pin = pinFrom(form.get("lat"), form.get("lng"));
  const lookUp = query ? geocoder.search(query, venue.country) : pin && geocoder.reverse(pin);
  if (!lookUp) throw errorScreen(400);
  // The cache has logged the cause.
  return lookUp.then(
    (places) => Response.json(places),
    (error: unknown) =>
      Response.json([], { status: error instanceof RateLimitReached ? 429 : 503 }),
  );
}
