import { LRUCache } from "lru-cache";
import type { Cart } from "~/domain/cart";
import { MINUTE_MS } from "~/domain/duration";
import type { Glossary, Item, Menu } from "~/domain/menu";
import type { Money } from "~/domain/money";
import type { MoneyFormat } from "~/domain/money-format";
import type { Offer } from "~/domain/offer";
import { offerAt } from "~/domain/offer";
import type { CodedCoupon } from "~/domain/pricing/coupon";
import {
  type Discounts,
  discountedPrice,
  discountFor,
  discountsAt,
} from "~/domain/pricing/discount";
import type { Booking } from "~/domain/reservation";
import type { ReserveType } from "~/domain/selling-type";
import {
  isReserveType,
  menuListOf,
  type SellingType,
  sellingTypeOf,
  type Way,
} from "~/domain/selling-type";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { moneyFormat } from "~/edge/language/formats.server";
import { ifAnswered } from "~/kit/api-errors.server";
import { type ShopPaths, shopPaths } from "~/kit/paths";
import type { Stored } from "~/visitor/cookies.server";
import { type Delivery, deliveryOf } from "./delivery.server";
import { type JoinedGroup, joinedGroupAt } from "./group.server";
import { openTabMembership } from "./tab.server";
import {
  type TimedOrder,
  type Timing,
  timingOf,
  timingOfBooking,
  withoutChoice,
} from "./timing.server";

/** A venue, as seen through one selling type by one customer. */
export interface Shop {
  readonly venue: Venue;
  readonly way: Way;
  readonly type: SellingType;
  /** On a reservation menu, once the customer has chosen a time. */
  readonly booking: Booking | undefined;
  /** While the customer is in one, the menu adds to it, and their own cart is left alone. */
  readonly group: JoinedGroup | undefined;
  readonly menu: Menu;
  /** Of the branch where the cart was filled, if this one lacks some of its items. */
  readonly formerMenu: Menu | undefined;
  /** A coupon that lists too many items for the browser to keep. */
  readonly listedCoupon: CodedCoupon | undefined;
  /** Only for the delivery type, and not for a group's guest, whose host chooses the place. */
  readonly delivery: Delivery | undefined;
  readonly timing: Timing;
  /** At the time that the order is for. */
  readonly offer: Offer;
  /** Those in force at that time. */
  readonly discounts: Discounts;
  readonly money: MoneyFormat;
  readonly paths: ShopPaths;
}

export async function shopOf(
  context: RequestContext,
  venue: Venue,
  asked: Way,
  menu: Menu,
): Promise<Shop> {
  const group = isReserveType(asked) ? undefined : await ifAnswered(joinedGroupAt(context, venue));
  const way = venue.sellingTypes.find((each) => each === group?.current.sellingType) ?? asked;
  const type = sellingTypeOf(way);
  const isGuest = group?.current.self.isHost === false;
  const cart = group ? undefined : context.visitor.at(venue).cart;
  const lines = group?.current.members.flatMap((member) => member.lines) ?? cart?.lines ?? [];
  const [hours, delivery, formerMenu, listedCoupon] = await Promise.all([
    ifAnswered(context.publicApi.hours(venue)),
    type === "delivery" && !isGuest ? deliveryOf(context, venue) : undefined,
    cart && formerMenuOf(context, venue, menu, cart),
    listedCouponOf(context, venue),
  ]);
  const slowest = slowestLine(menu, way, lines);
  const booking = isReserveType(way) ? plannedBooking(context, venue, way) : undefined;
  const own = isReserveType(way)
    ? timingOfBooking(context, venue, hours?.[type], booking, slowest)
    : timingOf(context, venue, hours?.[type], {
        type,
        isShipped: delivery?.destination?.country !== undefined,
        travelMinutes: delivery?.destination?.zone?.minutes ?? 0,
        slowest,
        hasLines: lines.length > 0,
      });
  const isOnTab = way === "dinein" && openTabMembership(context, venue) !== undefined;
  const timing = isGuest
    ? { ...withoutChoice(own, context.now, group.current.wantedAt), obstacle: undefined }
    : (isOnTab && withoutChoice(own, context.now)) || own;
  const paths = shopPaths(venue.referenceId, way);
  const servedAt = timing.laterAt ?? context.now;
  return {
    venue,
    way,
    type,
    booking,
    group,
    menu,
    formerMenu,
    listedCoupon,
    delivery,
    timing,
    offer: offerFor(venue, way, menu, servedAt),
    discounts: discountsFor(context, venue, way, servedAt),
    money: moneyFormat(venue.currency, context.language),
    paths: group ? { ...paths, cart: paths.group } : paths,
  };
}

/** For when the customer has changed their place or their time. */
export function reopenShop(context: RequestContext, { venue, way, menu }: Shop): Promise<Shop> {
  return shopOf(context, venue, way, menu);
}

/** For when the API has shown the cached copies to be out of date. */
export async function refreshShop(context: RequestContext, stale: Shop): Promise<Shop> {
  const { publicApi } = context;
  const reading = { refresh: true };
  const [venue, menu] = await Promise.all([
    publicApi.venue(stale.venue.referenceId, reading),
    publicApi.menu(stale.venue, reading),
    ifAnswered(publicApi.hours(stale.venue, reading)),
    stale.group?.reload(),
    stale.type === "delivery" && ifAnswered(publicApi.coverage(stale.venue, reading)),
    stale.type === "dinein" && ifAnswered(publicApi.tables(stale.venue, reading)),
  ]);
  return shopOf(context, venue, stale.way, menu);
}

async function formerMenuOf(
  { publicApi }: RequestContext,
  venue: Venue,
  menu: Menu,
  { branchId, lines }: Cart,
): Promise<Menu | undefined> {
  const isNeeded =
    branchId !== venue.branchId && lines.some(({ itemId }) => !menu.items.has(itemId));
  return isNeeded ? ifAnswered(publicApi.menu({ ...venue, branchId })) : undefined;
}

async function listedCouponOf(
  context: RequestContext,
  venue: Venue,
): Promise<CodedCoupon | undefined> {
  const { coupon } = context.visitor.at(venue).choices.get();
  if (!coupon || coupon.terms) return undefined;
  const fetched = await ifAnswered(context.personalApi.coupon(venue, coupon.code));
  // Until its terms are known it grants nothing here, and checkout has the API's word on it.
  return fetched ?? { code: coupon.code, type: "fixed", value: 0 };
}

/** The reservation that an order ahead would go with. */
function plannedBooking(
  context: RequestContext,
  venue: Venue,
  type: ReserveType,
): Booking | undefined {
  const { party = 0, start = 0, tableId } = bookingDraftAt(context, venue, type) ?? {};
  return party > 0 && start > context.now ? { type, party, start, tableId } : undefined;
}

export type BookingDraft = NonNullable<Stored<"plan">["booking"]>;

export function bookingDraftAt(
  { visitor }: RequestContext,
  venue: Venue,
  type: ReserveType,
): BookingDraft | undefined {
  const { booking } = visitor.at(venue).plan.get();
  return booking?.branchId === venue.branchId && booking.type === type ? booking : undefined;
}

function slowestLine(menu: Menu, way: Way, choices: Cart["lines"]): TimedOrder["slowest"] {
  const lines = choices.flatMap(({ itemId, labelId }) => {
    const item = menu.items.get(itemId);
    const label =
      item?.lists.includes(menuListOf(way)) && item.labels.find(({ id }) => id === labelId);
    return item && label ? { name: item.name, minutes: label.preparationMinutes } : [];
  });
  return lines.sort((a, b) => b.minutes - a.minutes)[0];
}

/** Asked for only if one of the items has a tag or an ingredient. A page can do without it. */
export async function glossaryOf(
  { publicApi }: RequestContext,
  venue: Venue,
  items: readonly Item[],
): Promise<Glossary | undefined> {
  const isNeeded = items.some(
    ({ tagIds, ingredientIds }) => tagIds.length + ingredientIds.length > 0,
  );
  return isNeeded ? ifAnswered(publicApi.glossary(venue)) : undefined;
}

/** A price label's price after the menu discount. */
export function priceNow({ discounts, venue }: Shop, item: Item, price: Money): Money {
  return discountedPrice(price, discountFor(discounts, item.id, item.categoryId), venue.currency);
}

/**
 * Schedules turn on whole minutes, so the clock is applied to a source once for each. A source may
 * last for days, so what was made from it in an earlier minute is let go.
 */
function cacheByMinute<Value extends object>() {
  const bySource = new WeakMap<object, LRUCache<string, Value>>();
  return (source: object, way: Way, instant: number, make: () => Value): Value => {
    const known =
      bySource.get(source) ??
      new LRUCache<string, Value>({ max: 12, ttl: MINUTE_MS, ttlResolution: 0 });
    const key = `${way} ${Math.floor(instant / MINUTE_MS)}`;
    const kept = known.get(key);
    if (kept) return kept;
    const value = make();
    known.purgeStale();
    bySource.set(source, known.set(key, value));
    return value;
  };
}

const cachedOffer = cacheByMinute<Offer>();
const cachedDiscounts = cacheByMinute<Discounts>();

function offerFor({ timeZone }: Venue, way: Way, menu: Menu, instant: number): Offer {
  return cachedOffer(menu, way, instant, () => offerAt(menu, menuListOf(way), timeZone, instant));
}

function discountsFor(
  { page, now }: RequestContext,
  venue: Venue,
  way: Way,
  instant: number,
): Discounts {
  const all = venue.discounts[menuListOf(way)] ?? {};
  if (!all.timed?.length) return all;
  // A happy hour may begin or end with the next minute, and a kept page must not miss that.
  page.keepNoLaterThan((Math.floor(now / MINUTE_MS) + 1) * MINUTE_MS);
  return cachedDiscounts(all, way, instant, () => discountsAt(all, venue.timeZone, instant));
}
