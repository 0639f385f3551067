import { type Currency, floorToPayable, type Money, percentOf, sum } from "../money";
import { priceWithOptions } from "../options";
import { type Coupon, type CouponRefusal, shareCoupon, whyCouponIsRefused } from "./coupon";
import { type DeliveryTerms, deliveryFeeFor, type Weighed } from "./delivery-fee";
import { type Discounts, discountedPrice, discountFor } from "./discount";
import { identityOf, type Tax, type VenueTax } from "./tax";
import { addUp, type ChargedLine, type TaxedPart, type Totals } from "./totals";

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
  readonly venueTaxes?: readonly VenueTax[];
  readonly coupon?: Coupon;
  readonly loggedIn?: boolean;
  readonly delivery?: DeliveryTerms;
  readonly tip?: Money;
  readonly serviceChargePercent?: number;
  /** Given only when the customer chose to use the wallet. */
  readonly walletBalance?: Money;
}

export interface LinePrices extends ChargedLine {
  readonly discountId: number | undefined;
  readonly discountedPrice: Money;
  readonly modifiersPrice: Money;
  readonly couponUnits: number;
}

export interface PricedOrder<Line> extends Totals {
  readonly lines: readonly (Line & LinePrices)[];
  readonly couponRefusal: CouponRefusal | undefined;
  readonly shortOfMinimum: Money;
  /** The subtotal from which delivery is free. Nothing where there is no fee to be spared. */
  readonly freeOver: Money | undefined;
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
  const charged = granted?.freeDelivery ? undefined : delivery;
  const deliveryFee = charged ? deliveryFeeFor(charged, lines, subtotal) : 0;
  const charges = addUp(lines, { ...order, deliveryFee, tip });
  const wallet = Math.min(charges.total, floorToPayable(order.walletBalance ?? 0, currency));
  return {
    ...charges,
    lines,
    couponRefusal,
    wallet,
    due: charges.total - wallet,
    shortOfMinimum: Math.max(0, (delivery?.minimumOrder ?? 0) - subtotal),
    freeOver: charged?.fixedFee || charged?.feePerKg ? charged.freeOver : undefined,
  };
}

/** It is earned on what the items cost, and not on charges, added taxes or a tip. */
export function cashbackOn({ subtotal, coupon }: Totals, percent = 0): Money {
  return percentOf(subtotal - coupon, percent);
}

function priceLine<Line extends LineToPrice>(
  line: Line,
  { discounts = {}, currency, venueTaxes = [] }: OrderToPrice<Line>,
): Line & Omit<LinePrices, "couponAmount" | "couponUnits"> {
  const discount = discountFor(discounts, line.itemId, line.categoryId);
  const discounted = discountedPrice(line.price, discount, currency);
  const { modifiersPrice, unitPrice } = priceWithOptions(discounted, line.modifiers);
  const count = line.disabled ? 0 : line.count;
  return {
    ...line,
    count,
    discountId: discount?.id,
    discountedPrice: discounted,
    modifiersPrice,
    unitPrice,
    total: unitPrice * count,
    parts: withoutNegatives([
      { price: discounted, taxes: [...line.taxes, ...venueTaxes] },
      ...line.modifiers.map(({ price, quantity, taxes }) => ({
        price: price * quantity,
        taxes: [...(taxes.length > 0 ? taxes : line.taxes), ...venueTaxes],
      })),
    ]),
  };
}

/** A negative option comes off the parts that bear the same taxes, and then off any other. */
function withoutNegatives(parts: readonly TaxedPart[]): TaxedPart[] {
  const kept = parts.filter(({ price }) => price >= 0).map((part) => ({ ...part }));
  const taxesOf = ({ taxes }: TaxedPart): string => String(taxes.map(identityOf));
  for (const negative of parts.filter(({ price }) => price < 0)) {
    let rest = -negative.price;
    for (const part of [...kept.filter((each) => taxesOf(each) === taxesOf(negative)), ...kept]) {
      const taken = Math.min(rest, part.price);
      part.price -= taken;
      rest -= taken;
    }
  }
  return kept;
}
