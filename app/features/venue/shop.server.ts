import type { Cart } from "~/domain/cart";
import type { Glossary, Item, Menu } from "~/domain/menu";
import type { Money } from "~/domain/money";
import type { MoneyFormat } from "~/domain/money-format";
import type { Offer } from "~/domain/offer";
import { type Discounts, discountedPrice, discountFor } from "~/domain/pricing/discount";
import type { Booking } from "~/domain/reservation";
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
import { CART_COOKIE } from "../cart/cookie.server";
import { type Delivery, deliveryOf } from "../delivery/delivery.server";
import { plannedBooking } from "../reservation/draft.server";
import { type TimedOrder, type Timing, timingOf, timingOfBooking } from "../schedule/timing.server";
import { ifAnswered } from "./api-errors.server";
import { offerFor } from "./offers.server";
import { type ShopPaths, shopPaths } from "./paths";

/** A venue, as seen through one selling type by one customer. */
export interface Shop {
  readonly venue: Venue;
  readonly way: Way;
  readonly type: SellingType;
  /** On a reservation menu, once the customer has chosen a time. */
  readonly booking: Booking | undefined;
  readonly menu: Menu;
  /** Of the branch where the cart was filled, if this one lacks some of its items. */
  readonly formerMenu: Menu | undefined;
  /** Only for the delivery type. */
  readonly delivery: Delivery | undefined;
  readonly timing: Timing;
  /** At the time that the order is for. */
  readonly offer: Offer;
  readonly discounts: Discounts;
  readonly money: MoneyFormat;
  readonly paths: ShopPaths;
}

export async function shopOf(
  context: RequestContext,
  venue: Venue,
  way: Way,
  menu: Menu,
): Promise<Shop> {
  const type = sellingTypeOf(way);
  const cart = context.cookies.readAt(venue, CART_COOKIE);
  const [hours, delivery, formerMenu] = await Promise.all([
    ifAnswered(context.publicApi.hours(venue)),
    type === "delivery" ? deliveryOf(context, venue) : undefined,
    cart && formerMenuOf(context, venue, menu, cart),
  ]);
  const slowest = slowestLine(menu, way, cart);
  const booking = isReserveType(way) ? plannedBooking(context, venue, way) : undefined;
  const timing = isReserveType(way)
    ? timingOfBooking(context, venue, hours?.[type], booking, slowest)
    : timingOf(context, venue, hours?.[type], {
        type,
        isShipped: delivery?.destination?.country !== undefined,
        travelMinutes: delivery?.destination?.zone?.minutes ?? 0,
        slowest,
      });
  return {
    venue,
    way,
    type,
    booking,
    menu,
    formerMenu,
    delivery,
    timing,
    offer: offerFor(venue, way, menu, timing.laterAt ?? context.now),
    discounts: venue.discounts[menuListOf(way)] ?? {},
    money: moneyFormat(venue.currency, context.language),
    paths: shopPaths(venue.referenceId, way),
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

function slowestLine(menu: Menu, way: Way, cart: Cart | undefined): TimedOrder["slowest"] {
  const lines = (cart?.lines ?? []).flatMap(({ itemId, labelId }) => {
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
