import { CURRENCY_TABLE, type CurrencyFacts } from "./currency-table";
import { exact, over, roundHalfUp, times } from "./fraction";

/** A whole number of a currency's minor unit: fils, cents, yen. */
export type Money = number;

export interface Currency extends CurrencyFacts {
  readonly code: string;
  /** The smallest coin, where that is more than one minor unit. */
  readonly rounding: Money;
  /** What a venue rounds its totals to, where that is not the smallest coin. */
  readonly step?: Money | undefined;
}

export function isKnownCurrency(code: string): boolean {
  return Object.hasOwn(CURRENCY_TABLE, code);
}

export function currencyOf(typedCode: string): Currency {
  const code = typedCode.trim().toUpperCase();
  return { code, symbol: code, digits: 3, rounding: 1, ...CURRENCY_TABLE[code] };
}

/** A venue's currency, with the step that its `round_to` names. */
export function roundingTo(step: number | null | undefined, code: string): Currency {
  const currency = currencyOf(code);
  return step ? { ...currency, step: fromDecimal(step, currency) } : currency;
}

export function fromSignedDecimal(amount: number, currency: Currency): Money {
  return Math.sign(amount) * fromDecimal(Math.abs(amount), currency);
}

export function fromDecimal(amount: number | string, currency: Currency): Money {
  return roundHalfUp(times(exact(amount), exact(10 ** currency.digits)));
}

/** For the wire alone. Division by a power of ten gives the float that prints as this decimal. */
export function toDecimal(amount: Money, currency: Currency): number {
  return amount / 10 ** currency.digits;
}

/** With all of the currency's digits and no symbol, as in "1.250". */
export function toDecimalText(amount: Money, currency: Currency): string {
  return toDecimal(amount, currency).toFixed(currency.digits);
}

export function fitsCurrency(amount: number | string, currency: Currency): boolean {
  return times(exact(amount), exact(10 ** currency.digits)).bottom === 1n;
}

export function percentOf(amount: Money, percent: number): Money {
  return roundHalfUp(over(times(exact(amount), exact(percent)), exact(100)));
}

/** `amount` × `part` ÷ `whole`, rounded once. Of nothing, no share is due. */
export function shareOf(amount: Money, part: number, whole: number): Money {
  return whole === 0 ? 0 : roundHalfUp(over(times(exact(amount), exact(part)), exact(whole)));
}

export function roundToPayable(amount: Money, { rounding, step = rounding }: Currency): Money {
  return roundHalfUp(over(exact(amount), exact(step))) * step;
}

export function floorToPayable(amount: Money, { rounding, step = rounding }: Currency): Money {
  return amount - (amount % step);
}

export function sum(amounts: readonly Money[]): Money {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/** Converts each of a set of named amounts, as on its way to or from the wire. */
export function mapAmounts<Amounts extends Readonly<Partial<Record<string, number>>>>(
  amounts: Amounts,
  convert: (amount: number) => number,
): Amounts {
  const entries = Object.entries(amounts).map(([name, each = 0]) => [name, convert(each)]);
  return Object.fromEntries(entries);
}

/** The least by which a total, or a share of one, can differ. */
export function stepOf({ rounding, step = rounding }: Currency): Money {
  return step;
}
