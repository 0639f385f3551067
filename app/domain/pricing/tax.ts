import { exact, type Fraction, over, plus, roundHalfUp, times, ZERO } from "../fraction";
import type { Money } from "../money";

export interface Tax {
  readonly name: string;
  /** A percentage. */
  readonly rate: number;
  readonly inclusive: boolean;
}

export interface VenueTax extends Tax {
  /** The delivery fee bears it too. */
  readonly onFees?: boolean;
}

export interface TaxAmount extends Tax {
  readonly amount: Money;
}

/** A tax with the net amount that it was charged on, as an invoice states it. */
export interface TaxedAmount extends TaxAmount {
  readonly net: Money;
}

export interface TaxableAmount {
  readonly amount: Fraction;
  readonly taxes: readonly Tax[];
}

export function identityOf(tax: Tax): string {
  return `${tax.inclusive} ${tax.rate} ${tax.name}`;
}

/** Each tax is added up exactly over the whole order, and rounded once. */
export function addUpTaxes(parts: readonly TaxableAmount[]): TaxedAmount[] {
  const nets = new Map<string, { tax: Tax; net: Fraction }>();
  for (const part of parts) {
    const { taxes, net } = netOf(part);
    for (const tax of taxes) {
      const identity = identityOf(tax);
      nets.set(identity, { tax, net: plus(nets.get(identity)?.net ?? ZERO, net) });
    }
  }
  return [...nets.values()].map(({ tax: { name, rate, inclusive }, net }) => {
    const due = over(times(net, exact(rate)), exact(100));
    const amount = roundHalfUp(due);
    // With its included tax, a net amount must come to the price that was charged.
    const rounded = inclusive ? roundHalfUp(plus(net, due)) - amount : roundHalfUp(net);
    return { name, rate, inclusive, amount, net: rounded };
  });
}

/** What the exclusive taxes add to an amount, before any rounding. */
export function taxAddedTo(part: TaxableAmount): Fraction {
  const { taxes, net } = netOf(part);
  return over(times(net, rateOf(taxes.filter((tax) => !tax.inclusive))), exact(100));
}

/** With each of its taxes once. */
function netOf(part: TaxableAmount): { taxes: Tax[]; net: Fraction } {
  const taxes = [...new Map(part.taxes.map((tax) => [identityOf(tax), tax])).values()];
  const grossPercent = plus(exact(100), rateOf(taxes.filter((tax) => tax.inclusive)));
  return { taxes, net: over(times(part.amount, exact(100)), grossPercent) };
}

function rateOf(taxes: readonly Tax[]): Fraction {
  return taxes.reduce((percent, tax) => plus(percent, exact(tax.rate)), ZERO);
}
