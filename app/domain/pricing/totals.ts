import { exact, over, times } from "../fraction";
import { type Currency, type Money, percentOf, roundToPayable, sum } from "../money";
import { addUpTaxes, type Tax, type TaxAmount, type TaxableAmount } from "./tax";

/** The item or one modifier of a unit, with every tax that it bears. */
export interface TaxedPart {
  readonly price: Money;
  readonly taxes: readonly Tax[];
}

export interface ChargedLine {
  readonly unitPrice: Money;
  readonly total: Money;
  readonly couponAmount: Money;
  readonly parts: readonly TaxedPart[];
}

/** All that an order is charged beside its lines. */
export interface ChargeTerms {
  readonly currency: Currency;
  readonly deliveryFee: Money;
  readonly tip: Money;
  readonly serviceChargePercent?: number | undefined;
  readonly venueTaxes?: readonly Tax[] | undefined;
}

export interface Charges {
  readonly subtotal: Money;
  readonly coupon: Money;
  readonly taxes: readonly TaxAmount[];
  readonly deliveryFee: Money;
  readonly tip: Money;
  /** Negative when the total was rounded down. */
  readonly rounding: Money;
  readonly total: Money;
}

export interface Totals extends Charges {
  /** What staff have given back of the total, after the order was placed. */
  readonly goodwill?: Money;
  readonly wallet: Money;
  readonly due: Money;
}

/** Adds an order up, as it is placed and again whenever units are removed from it. */
export function addUp(
  lines: readonly ChargedLine[],
  { currency, deliveryFee, tip, serviceChargePercent = 0, venueTaxes = [] }: ChargeTerms,
): Charges & { readonly serviceCharge: Money } {
  const subtotal = sum(lines.map((line) => line.total));
  const coupon = sum(lines.map((line) => line.couponAmount));
  const serviceCharge = percentOf(subtotal - coupon, serviceChargePercent);
  const taxes = addUpTaxes([
    ...lines.flatMap(taxableParts),
    ...(serviceCharge > 0 ? [{ amount: exact(serviceCharge), taxes: venueTaxes }] : []),
  ]);
  const addedTax = sum(taxes.filter((tax) => !tax.inclusive).map((tax) => tax.amount));
  const unrounded = subtotal - coupon + serviceCharge + addedTax + deliveryFee + tip;
  const total = roundToPayable(unrounded, currency);
  const rounding = total - unrounded;
  return { subtotal, coupon, serviceCharge, taxes, deliveryFee, tip, rounding, total };
}

/** The line after its coupon share, split between the item and each modifier in proportion. */
function taxableParts({ total, couponAmount, unitPrice, parts }: ChargedLine): TaxableAmount[] {
  if (total === 0) return [];
  const paidPerUnitOfPrice = over(exact(total - couponAmount), exact(unitPrice));
  return parts.map(({ price, taxes }) => ({
    amount: times(exact(price), paidPerUnitOfPrice),
    taxes,
  }));
}
