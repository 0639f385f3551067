import { CURRENCY_TABLE, type CurrencyFacts } from "./currency-table";
import { exact, over, roundHalfUp, times } from "./fraction";

/** A whole number of a currency's minor unit: fils, cents, yen. */
export type Money = number;

export interface Currency extends CurrencyFacts {
  readonly code: string;
  readonly rounding: number;
}

export function isKnownCurrency(code: string): boolean {
  return Object.hasOwn(CURRENCY_TABLE, code);
}

export function currencyOf(typedCode: string): Currency {
  const code = typedCode.trim().toUpperCase();
  return { code, symbol: code, digits: 3, rounding: 1, ...CURRENCY_TABLE[code] };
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

export function fitsCurrency(amount: number | string, currency: Currency): boolean {
  return times(exact(amount), exact(10 ** currency.digits)).bottom === 1n;
}

export function percentOf(amount: Money, percent: number): Money {
  return roundHalfUp(over(times(exact(amount), exact(percent)), exact(100)));
}

export function roundToPayable(amount: Money, { rounding }: Currency): Money {
  return roundHalfUp(over(exact(amount), exact(rounding))) * rounding;
}

export function floorToPayable(amount: Money, { rounding }: Currency): Money {
  return amount - (amount % rounding);
}

export function sum(amounts: readonly Money[]): Money {
  return amounts.reduce((total, amount) => total + amount, 0);
}

/** Converts each of a set of named amounts, as on its way to or from the wire. */
export function mapAmounts<Name extends string>(
  amounts: Readonly<Record<Name, number>>,
  convert: (amount: number) => number,
): Record<Name, number> {
  const entries = Object.entries<number>(amounts).map(([name, each]) => [name, convert(each)]);
  return Object.fromEntries(entries);
}
