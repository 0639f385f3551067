import { whereaboutsOf } from "~/domain/destination";
import type { Basket } from "~/v5/client/order-body";
import type { PricedCart } from "../cart/priced-cart.server";
import type { Shop } from "../venue/shop.server";

export function basketOf(
  { venue, type, booking, delivery, timing }: Shop,
  { cart, lines, tip, deliveryFee, appliedCoupon }: PricedCart,
): Basket {
  return {
    venue,
    sellingType: type,
    lines,
    couponCode: appliedCoupon?.code ?? "",
    tip,
    paymentType: cart.paymentType,
    whereabouts: delivery?.destination ? whereaboutsOf(delivery.destination) : {},
    deliveryFee,
    scheduledAt: timing.laterAt,
    booking,
  };
}
