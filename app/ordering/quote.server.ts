import { whereaboutsOf } from "~/domain/destination";
import type { Bill } from "~/domain/order";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { ifAnswered } from "~/kit/api-errors.server";
import { apiFor } from "~/shop/account.server";
import type { PricedCart } from "~/shop/priced-cart.server";
import type { Shop } from "~/shop/shop.server";
import { refreshShop } from "~/shop/shop.server";
import { ApiOutage, ApiRefusal } from "~/v5/client/failures";
import type { Basket } from "~/v5/client/order-body";
import { couponReasonOf } from "./coupon.server";
import { requireCanCheckout } from "./guards.server";

export function basketOf(
  { venue, type, booking, delivery, timing, group }: Shop,
  { cart, lines, tip, deliveryFee, appliedCoupon, leftOutPlaces }: PricedCart,
): Basket {
  return {
    venue,
    sellingType: type,
    lines,
    group: group && {
      ...group.membership,
      revision: group.current.revision,
      leftOut: leftOutPlaces,
    },
    couponCode: appliedCoupon?.code ?? "",
    tip,
    paymentType: cart.paymentType,
    whereabouts: delivery?.destination ? whereaboutsOf(delivery.destination) : {},
    deliveryFee,
    scheduledAt: timing.laterAt,
    booking,
  };
}

interface Quoted {
  readonly shop: Shop;
  readonly priced: PricedCart;
  readonly bill: Bill;
  readonly notices: readonly string[];
}

/** Takes a coupon that the API has refused off the cart, and says why. */
export function dropRefusedCoupon(
  { t, visitor }: RequestContext,
  venue: Venue,
  refusal: ApiRefusal,
): string | undefined {
  const reason = couponReasonOf(refusal);
  if (!reason) return undefined;
  visitor.at(venue).choices.change({ coupon: undefined });
  // It was right when it was applied, so "check the spelling" would mislead.
  return `${t(`coupon.${reason === "coupon_unknown" ? "coupon_expired" : reason}`)} ${t("coupon.dropped")}`;
}

/** The API's own figures, since a cached menu may be a minute old and a coupon's terms older. */
export async function quoteCart(
  context: RequestContext,
  shop: Shop,
  priced: PricedCart,
): Promise<Quoted> {
  const { t } = context;
  const notices: string[] = [];
  try {
    const quote = await apiFor(context, shop.venue).quote(basketOf(shop, priced));
    if (quote.totals.total === priced.total) return { shop, priced, bill: quote, notices };
    if (quote.coupon) context.visitor.at(shop.venue).saveCoupon(quote.coupon);
    notices.push(t("checkout.pricesChanged"));
  } catch (error) {
    if (error instanceof ApiOutage)
      return { shop, priced, bill: ownBill(shop, priced), notices: [t("checkout.unreachable")] };
    if (!(error instanceof ApiRefusal)) throw error;
    notices.push(dropRefusedCoupon(context, shop.venue, error) ?? "");
  }
  // Something here is behind the API. Catch up, and ask once more.
  const current = (await ifAnswered(refreshShop(context, shop))) ?? shop;
  const repriced = requireCanCheckout(context, current);
  const bill = await ifAnswered(apiFor(context, shop.venue).quote(basketOf(current, repriced)));
  return {
    shop: current,
    priced: repriced,
    bill: bill ?? ownBill(current, repriced),
    notices: notices.filter(Boolean),
  };
}

function ownBill({ venue }: Shop, priced: PricedCart): Bill {
  const lines = priced.lines.map(
    ({ item, label, modifiers, takenOff, choice, count, total, discountedPrice }, position) => ({
      position,
      itemId: item.id,
      discount: (label.price - discountedPrice) * count,
      name: item.name,
      size: label.name || label.unit,
      modifiers,
      takenOff,
      note: choice.note,
      count,
      total,
    }),
  );
  return {
    currency: venue.currency,
    lines,
    totals: priced,
    couponCode: priced.appliedCoupon?.code ?? "",
  };
}
