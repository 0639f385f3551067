import { lineKey } from "~/domain/cart";
import { termsOf } from "~/domain/destination";
import { formatMoney } from "~/domain/money-format";
import { thumbnailStem } from "~/domain/picture";
import { cashbackOn } from "~/domain/pricing/price-order";
import type { RequestContext } from "~/edge/context";
import { totalsRows } from "~/kit/bill.server";
import { itemPath } from "~/kit/paths";
import { shownOrderOf, writeShownOrder } from "~/ordering/shown-order.server";
import { filterAt } from "~/shop/filter.server";
import { filterWarning } from "~/shop/filter-warning.server";
import { type PricedCart, readCart, readWholeOrder } from "~/shop/priced-cart.server";
import type { Shop } from "~/shop/shop.server";
import { lineDetails } from "./line-text";
import type { CartView } from "./view";

export function cartView(context: RequestContext, shop: Shop): CartView {
  const priced = readCart(context, shop);
  const view = linesView(context, shop, priced);
  const { group } = shop;
  if (!group) return view;
  // The host's are about the whole order, which the group's own page shows.
  const whole = group.current.self.isHost && readWholeOrder(context, shop);
  return {
    ...view,
    coupon: whole ? couponView(context, shop, whole) : undefined,
    cashback: whole ? cashbackNote(context, shop, whole) : undefined,
    minimum: 0,
    needsArea: false,
    closedNotice: undefined,
    groupLink: context.t("group.view"),
  };
}

function linesView(context: RequestContext, shop: Shop, priced: PricedCart): CartView {
  const { minimumOrder } = termsOf(shop.delivery?.destination);
  const filter = filterAt(context, shop);
  const warnings = priced.lines.map(({ item, modifiers }) =>
    filterWarning(context.t, filter, item, modifiers),
  );
  return {
    id: priced.cart.id,
    revision: priced.cart.revision,
    editsPath: shop.paths.cartEdits,
    lines: priced.lines.map((line) => ({
      ...line.choice,
      name: line.item.name,
      details: lineDetails(context.t, line),
      picture: thumbnailStem(shop.venue.referenceId, shop.menu, line.item),
      href: `${itemPath(shop.paths, line.item)}?line=${lineKey(line.choice)}`,
      unitPrice: line.unitPrice,
      minimum: line.label.minimum,
      maximum: line.label.maximum,
    })),
    leftOut: priced.leftOut,
    warning: [...new Set(warnings)].filter(Boolean).join("\n\n"),
    coupon: couponView(context, shop, priced),
    money: shop.money,
    adjustment: priced.total - priced.subtotal,
    rows: totalsRows(context.t, priced, priced.appliedCoupon?.code ?? "", shop.money),
    minimum: minimumOrder,
    freeOver: priced.freeOver,
    cashback: cashbackNote(context, shop, priced),
    needsArea: shop.delivery !== undefined && !shop.delivery.destination,
    closedNotice: shop.timing.obstacle,
    seen:
      shop.way === "dinein"
        ? writeShownOrder(shownOrderOf(shop, priced.cart, priced.total))
        : undefined,
  };
}

function cashbackNote(
  { t, visitor }: RequestContext,
  { venue, money }: Shop,
  priced: PricedCart,
): string | undefined {
  const earned = cashbackOn(priced, venue.cashbackPercent);
  if (earned === 0) return undefined;
  const amount = formatMoney(earned, money);
  return t(visitor.at(venue).login ? "cashback.toEarn" : "cashback.logIn", { amount });
}

/** A coupon that grants nothing stays, and says why, since the cart may yet come to fit it. */
export function couponView(
  { t }: RequestContext,
  { money }: Shop,
  priced: PricedCart,
): CartView["coupon"] {
  const { appliedCoupon, couponRefusal, subtotal } = priced;
  if (!appliedCoupon) return undefined;
  const amount = formatMoney(
    couponRefusal ? (appliedCoupon.minimumOrder ?? 0) - subtotal : priced.coupon,
    money,
  );
  const grant = appliedCoupon.freeDelivery && priced.coupon === 0 ? "freeDelivery" : "saves";
  const outcome = couponRefusal ?? grant;
  const message = t(outcome === "freeDelivery" ? "delivery.free" : `coupon.${outcome}`, { amount });
  return { code: appliedCoupon.code, message, isRefused: couponRefusal !== undefined };
}
