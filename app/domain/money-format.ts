import type { NumberConventions } from "./conventions";
import type { Currency, Money } from "./money";

/**
 * How one language writes one currency. The server works it out and the browser only applies it,
 * so the two never disagree, whatever locale data the browser has.
 */
export interface MoneyFormat extends Omit<NumberConventions, "money" | "negativeMoney"> {
  readonly before: string;
  /** In place of `before`, for an amount below zero. */
  readonly minus: string;
  readonly after: string;
  readonly digits: number;
}

const NO_BREAK_SPACE = "\u00a0";
// The marks keep the sign to the left of its number, and an Arabic symbol on its usual side.
const MINUS = "\u200e\u2212";
const RIGHT_TO_LEFT = "\u200f";

export function moneyFormatFor(
  { symbol, arabicSymbol, digits }: Currency,
  { money, negativeMoney, ...signs }: NumberConventions,
  isArabicScript: boolean,
): MoneyFormat {
  if (isArabicScript && arabicSymbol)
    return {
      ...signs,
      digits,
      before: "",
      minus: RIGHT_TO_LEFT + MINUS,
      after: NO_BREAK_SPACE + arabicSymbol,
    };
  // A symbol of letters never touches the number.
  const around = (pattern: string): string[] =>
    pattern
      .replace(/¤(?=#)/, /[\p{L}.]$/u.test(symbol) ? `¤${NO_BREAK_SPACE}` : "¤")
      .replace(/#(?=¤)/, /^\p{L}/u.test(symbol) ? `#${NO_BREAK_SPACE}` : "#")
      .replace(/[-¤]/g, (sign) => (sign === "-" ? MINUS : symbol))
      .split("#");
  const [before = "", after = ""] = around(money);
  const [minus = ""] = around(negativeMoney);
  return { ...signs, digits, before, minus, after };
}

export function formatMoney(amount: Money, format: MoneyFormat): string {
  const digits = String(Math.abs(amount)).padStart(format.digits + 1, "0");
  const point = digits.length - format.digits;
  const joints = format.groupSize === 2 ? /\B(?=(\d\d)*\d{3}$)/g : /\B(?=(\d{3})+$)/g;
  const whole = digits
    .slice(0, point)
    .replace(joints, point < format.groupsFrom ? "" : format.groupSign);
  const number = format.digits ? whole + format.decimalSign + digits.slice(point) : whole;
  return (amount < 0 ? format.minus : format.before) + number + format.after;
}

export function formatPercent(percent: number, { decimalSign }: MoneyFormat): string {
  return String(percent).replace(".", decimalSign);
}
