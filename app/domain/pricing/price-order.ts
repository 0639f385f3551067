import { exact, over, times } from "../fraction";
import { type Currency, floorToPayable, type Money, roundToPayable, sum } from "../money";
import { type Coupon, type CouponRefusal, shareCoupon, whyCouponIsRefused } from "./coupon";
import { type DeliveryTerms, deliveryFeeFor, type Weighed } from "./delivery-fee";
import { type Discounts, discountedPrice, discountFor } from "./discount";
import { addUpTaxes, type Tax, type TaxAmount, type TaxableAmount } from "./tax";

export interface LineToPrice extends Weighed {
  readonly itemId: number;
  readonly categoryId: number;
  readonly price: Money;
  readonly taxes: readonly Tax[];
  readonly modifiers: readonly { price: Money; quantity: number; taxes: readonly Tax[] }[];
  readonly disabled?: boolean;
}

interface OrderToPrice<Line extends LineToPrice> {
  readonly currency: Currency;
  readonly lines: readonly Line[];
  readonly discounts?: Discounts;
  readonly venueTaxes?: readonly Tax[];
  readonly coupon?: Coupon;
  readonly loggedIn?: boolean;
  readonly delivery?: DeliveryTerms;
  readonly tip?: Money;
  /** Given only when the customer chose to use the wallet. */
  readonly walletBalance?: Money;
}

export interface LinePrices {
  readonly discountId: number | undefined;
  readonly discountedPrice: Money;
  readonly modifiersPrice: Money;
  readonly unitPrice: Money;
  readonly total: Money;
  readonly couponAmount: Money;
  readonly couponUnits: number;
}

export interface Totals {
  readonly subtotal: Money;
  readonly coupon: Money;
  readonly taxes: readonly TaxAmount[];
  readonly deliveryFee: Money;
  readonly tip: Money;
  /** Negative when the total was rounded down. */
  readonly rounding: Money;
  readonly total: Money;
  readonly wallet: Money;
  readonly due: Money;
}

export interface PricedOrder<Line> extends Totals {
  readonly lines: readonly (Line & LinePrices)[];
  readonly couponRefusal: CouponRefusal | undefined;
  readonly shortOfMinimum: Money;
}

/** The one place where an order gets its price. The storefront and the API both call it. */
export function priceOrder<Line extends LineToPrice>(order: OrderToPrice<Line>): PricedOrder<Line> {
  const { currency, delivery, tip = 0 } = order;
  const beforeCoupon = order.lines.map((line) => priceLine(line, order));
  const subtotal = sum(beforeCoupon.map((line) => line.total));

  const couponRefusal =
    order.coupon &&
    whyCouponIsRefused(order.coupon, beforeCoupon, {
      loggedIn: order.loggedIn ?? false,
      isDelivery: delivery !== undefined,
    });
  const granted = couponRefusal ? undefined : order.coupon;
  const shares = granted ? shareCoupon(granted, beforeCoupon) : [];
  const lines = beforeCoupon.map((line, index) => ({
    ...line,
    couponAmount: shares[index]?.amount ?? 0,
    couponUnits: shares[index]?.units ?? 0,
  }));
  const coupon = sum(lines.map((line) => line.couponAmount));

  const taxes = addUpTaxes(lines.flatMap((line) => taxableParts(line, order.venueTaxes ?? [])));
  const addedTax = sum(taxes.filter((tax) => !tax.inclusive).map((tax) => tax.amount));
  const deliveryFee = delivery && !granted?.freeDelivery ? deliveryFeeFor(delivery, lines) : 0;

  const unrounded = subtotal - coupon + addedTax + deliveryFee + tip;
  const total = roundToPayable(unrounded, currency);
  const wallet = Math.min(total, floorToPayable(order.walletBalance ?? 0, currency));
  return {
    lines,
    subtotal,
    coupon,
    couponRefusal,
    taxes,
    deliveryFee,
    tip,
    rounding: total - unrounded,
    total,
    wallet,
    due: total - wallet,
    shortOfMinimum: Math.max(0, (delivery?.minimumOrder ?? 0) - subtotal),
  };
}

function priceLine<Line extends LineToPrice>(
  line: Line,
  { discounts = {}, currency }: OrderToPrice<Line>,
): Line & Omit<LinePrices, "couponAmount" | "couponUnits"> {
  const discount = discountFor(discounts, line.itemId, line.categoryId);
  const discounted = discountedPrice(line.price, discount, currency);
  const modifiersPrice = sum(line.modifiers.map(({ price, quantity }) => price * quantity));
  const unitPrice = discounted + modifiersPrice;
  const count = line.disabled ? 0 : line.count;
  return {
    ...line,
    count,
    discountId: discount?.id,
    discountedPrice: discounted,
    modifiersPrice,
    unitPrice,
    total: unitPrice * count,
  };
}

/** The line after its coupon share, split between the item and each modifier in proportion. */
function taxableParts(line: LineToPrice & LinePrices, venueTaxes: readonly Tax[]): TaxableAmount[] {
  if (line.total === 0) return [];
  const paidPerUnitOfPrice = over(exact(line.total - line.couponAmount), exact(line.unitPrice));
  const part = (price: Money, taxes: readonly Tax[]): TaxableAmount => ({
    amount: times(exact(price), paidPerUnitOfPrice),
    taxes: [...taxes, ...venueTaxes],
  });
  return [
    part(line.discountedPrice, line.taxes),
    ...line.modifiers.map(({ price, quantity, taxes }) =>
      part(price * quantity, taxes.length > 0 ? taxes : line.taxes),
    ),
  ];
}
