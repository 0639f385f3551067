import { LRUCache } from "lru-cache";
import { MINUTE_MS } from "~/domain/duration";
import type { Menu } from "~/domain/menu";
import { type Offer, offerAt } from "~/domain/offer";
import { menuListOf, type Way } from "~/domain/selling-type";
import type { Venue } from "~/domain/venue";

const offers = new WeakMap<Menu, LRUCache<string, Offer>>();

/** Schedules turn on whole minutes, so the clock is applied to a menu once for each. */
export function offerFor({ timeZone }: Venue, way: Way, menu: Menu, instant: number): Offer {
  const known = offers.get(menu) ?? new LRUCache<string, Offer>({ max: 12 });
  const key = `${way} ${Math.floor(instant / MINUTE_MS)}`;
  const offer = known.get(key) ?? offerAt(menu, menuListOf(way), timeZone, instant);
  offers.set(menu, known.set(key, offer));
  return offer;
}
