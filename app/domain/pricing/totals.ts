import { exact, over, times } from "../fraction";
import { type Currency, type Money, percentOf, roundToPayable, sum } from "../money";
import {
  addUpTaxes,
  identityOf,
  type Tax,
  type TaxAmount,
  type TaxableAmount,
  type VenueTax,
} from "./tax";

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
  readonly venueTaxes?: readonly VenueTax[] | undefined;
}

export interface Charges {
  readonly subtotal: Money;
  readonly coupon: Money;
  readonly serviceCharge: Money;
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
export function addUp(lines: readonly ChargedLine[], terms: ChargeTerms): Charges {
  const { currency, deliveryFee, tip } = terms;
  const subtotal = sum(lines.map((line) => line.total));
  const coupon = sum(lines.map((line) => line.couponAmount));
  const serviceCharge = serviceChargeOn(lines, terms);
  const taxes = addUpTaxes(suppliesOf(lines, terms)).map(({ net: _net, ...tax }) => tax);
  const addedTax = sum(taxes.filter((tax) => !tax.inclusive).map((tax) => tax.amount));
  const unrounded = subtotal - coupon + serviceCharge + addedTax + deliveryFee + tip;
  const total = roundToPayable(unrounded, currency);
  const rounding = total - unrounded;
  return { subtotal, coupon, serviceCharge, taxes, deliveryFee, tip, rounding, total };
}

function serviceChargeOn(lines: readonly ChargedLine[], terms: ChargeTerms): Money {
  const afterCoupon = sum(lines.map((line) => line.total - line.couponAmount));
  return percentOf(afterCoupon, terms.serviceChargePercent ?? 0);
}

/** All that the venue is paid for, each with the taxes that it bears. A tip is not among them. */
export function suppliesOf(lines: readonly ChargedLine[], terms: ChargeTerms): TaxableAmount[] {
  const { deliveryFee, venueTaxes = [] } = terms;
  const charge = (amount: Money, taxes: readonly Tax[]): TaxableAmount[] =>
    amount > 0 ? [{ amount: exact(amount), taxes }] : [];
  return [
    ...lines.flatMap(taxableParts),
    ...charge(serviceChargeOn(lines, terms), venueTaxes),
    ...charge(
      deliveryFee,
      venueTaxes.filter(({ onFees }) => onFees),
    ),
  ];
}

/** The line after its coupon share, split between the item and each modifier in proportion. */
export function taxableParts({
  total,
  couponAmount,
  unitPrice,
  parts,
}: ChargedLine): TaxableAmount[] {
  if (total === 0) return [];
  const paidPerUnitOfPrice = over(exact(total - couponAmount), exact(unitPrice));
  return parts.map(({ price, taxes }) => ({
    amount: times(exact(price), paidPerUnitOfPrice),
    taxes,
  }));
}

/** Several orders as one bill. Each was rounded by itself, so this only adds. */
export function combined(all: readonly Totals[]): Totals {
  const each = (name: Exclude<keyof Totals, "taxes">): Money =>
    sum(all.map((totals) => totals[name] ?? 0));
  const taxes = new Map<string, TaxAmount>();
  for (const tax of all.flatMap((totals) => totals.taxes)) {
    const amount = tax.amount + (taxes.get(identityOf(tax))?.amount ?? 0);
    taxes.set(identityOf(tax), { ...tax, amount });
  }
  return {
    subtotal: each("subtotal"),
    coupon: each("coupon"),
    serviceCharge: each("serviceCharge"),
    taxes: [...taxes.values()],
    deliveryFee: each("deliveryFee"),
    tip: each("tip"),
    rounding: each("rounding"),
    total: each("total"),
    goodwill: each("goodwill"),
    wallet: each("wallet"),
    due: each("due"),
  };
}
