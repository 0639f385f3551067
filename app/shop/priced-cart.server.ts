import { type Cart, EMPTY_CART } from "~/domain/cart";
import {
  type CheckedChoice,
  type Choice,
  checkChoice,
  limitBrokenBy,
  missesNewDefault,
} from "~/domain/choice";
import { termsOf } from "~/domain/destination";
import { percentOf, roundToPayable } from "~/domain/money";
import type { CodedCoupon } from "~/domain/pricing/coupon";
import { type PricedOrder, priceOrder } from "~/domain/pricing/price-order";
import type { RequestContext } from "~/edge/context";
import { leftOutNotice } from "./left-out.server";
import type { Shop } from "./shop.server";
import { openTabMembership } from "./tab.server";

export interface PricedCart extends PricedOrder<CheckedChoice> {
  /** With only the lines that are valid in this shop. */
  readonly cart: Cart;
  readonly appliedCoupon: CodedCoupon | undefined;
  /** Says which stored lines are not valid here, and why. They stay in the cookie until the next write. */
  readonly leftOut: string;
  /** Of those lines, counted from 0. */
  readonly leftOutPlaces: readonly number[];
}

/** The lines that the customer edits. In a group they are their own, with none of the order's charges. */
export function readCart(context: RequestContext, shop: Shop): PricedCart {
  if (!shop.group) return readWholeOrder(context, shop);
  const { id, self } = shop.group.current;
  const { lines, revision, lastEditId } = self;
  const own = { ...EMPTY_CART, id: `group-${id}`, lines, revision, lastEditId };
  const { lines: valid, ...checked } = checkedCart(context, shop, own);
  const priced = priceOrder({
    currency: shop.venue.currency,
    lines: valid,
    discounts: shop.discounts,
  });
  return { ...priced, ...checked, appliedCoupon: undefined };
}

/** Whether an order here would be a round on a tab, to be paid on its bill. */
export function isRound(context: RequestContext, { venue, way, timing }: Shop): boolean {
  const opensTab = venue.hasTabs && timing.laterAt === undefined;
  return way === "dinein" && (opensTab || openTabMembership(context, venue) !== undefined);
}

function checkedCart(
  context: RequestContext,
  shop: Shop,
  own: Cart,
): Pick<PricedCart, "cart" | "leftOut" | "leftOutPlaces"> & { lines: CheckedChoice[] } {
  const lines: CheckedChoice[] = [];
  const valid: Choice[] = [];
  for (const choice of own.lines) {
    const item = shop.offer.items.get(choice.itemId);
    const line = item && checkChoice(item, choice).line;
    if (!line || missesNewDefault(line) || limitBrokenBy(line, valid)) continue;
    lines.push(line);
    valid.push(choice);
  }
  const invalid = own.lines.filter((choice) => !valid.includes(choice));
  return {
    lines,
    cart: { ...own, lines: valid },
    leftOut: leftOutNotice(context, shop, invalid, valid),
    leftOutPlaces: invalid.map((choice) => own.lines.indexOf(choice)),
  };
}

/** What checkout would order. A group's host's cart gives the order its id and its tip, and the group its lines. */
export function readWholeOrder(context: RequestContext, shop: Shop): PricedCart {
  const { venue, discounts, delivery, group } = shop;
  const memory = context.visitor.at(venue);
  const own = memory.cart ?? EMPTY_CART;
  const all = group?.current.members.flatMap((member) => member.lines) ?? own.lines;
  const { lines, cart, ...leftOut } = checkedCart(context, shop, { ...own, lines: all });
  const kept = memory.choices.get().coupon;
  const coupon = kept && (kept.terms ? { code: kept.code, ...kept.terms } : shop.listedCoupon);
  const order = {
    currency: venue.currency,
    lines,
    discounts,
    venueTaxes: venue.taxes,
    serviceChargePercent: venue.checkout[shop.type].serviceChargePercent,
    loggedIn: memory.login !== undefined,
    coupon,
    delivery: delivery && termsOf(delivery.destination),
  };
  const untipped = priceOrder(order);
  const isTipped = venue.tipPercents.includes(own.tipPercent) && !isRound(context, shop);
  const tipPercent = isTipped ? own.tipPercent : 0;
  const tip = roundToPayable(percentOf(untipped.subtotal, tipPercent), venue.currency);
  return {
    ...(tip > 0 ? priceOrder({ ...order, tip }) : untipped),
    cart: { ...cart, tipPercent },
    appliedCoupon: coupon,
    ...leftOut,
  };
}
