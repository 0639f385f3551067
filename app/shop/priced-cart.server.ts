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
import type { Shop } from "./shop.server";

export interface PricedCart extends PricedOrder<CheckedChoice> {
  /** With only the lines that are valid in this shop. */
  readonly cart: Cart;
  readonly appliedCoupon: CodedCoupon | undefined;
  readonly leftOut: LeftOut;
}

/** The stored lines that are not valid here. They stay in the cookie until the next write. */
export interface LeftOut {
  readonly count: number;
  /** Of those that are on a menu of this business. */
  readonly names: readonly string[];
}

export function readCart(context: RequestContext, shop: Shop): PricedCart {
  const { venue, menu, formerMenu, offer, discounts, delivery } = shop;
  const memory = context.visitor.at(venue);
  const own = memory.cart ?? EMPTY_CART;
  const lines: CheckedChoice[] = [];
  const valid: Choice[] = [];
  for (const choice of own.lines) {
    const item = offer.items.get(choice.itemId);
    const line = item && checkChoice(item, choice).line;
    if (!line || missesNewDefault(line) || limitBrokenBy(line, valid)) continue;
    lines.push(line);
    valid.push(choice);
  }
  const nameOf = (id: number): string | undefined =>
    (menu.items.get(id) ?? formerMenu?.items.get(id))?.name;
  const names = own.lines.flatMap(
    (choice) => (!valid.includes(choice) && nameOf(choice.itemId)) || [],
  );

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
  const tipPercent = venue.tipPercents.includes(own.tipPercent) ? own.tipPercent : 0;
  const tip = roundToPayable(percentOf(untipped.subtotal, tipPercent), venue.currency);
  return {
    ...(tip > 0 ? priceOrder({ ...order, tip }) : untipped),
    cart: { ...own, lines: valid, tipPercent },
    appliedCoupon: coupon,
    leftOut: { count: own.lines.length - lines.length, names: [...new Set(names)] },
  };
}
