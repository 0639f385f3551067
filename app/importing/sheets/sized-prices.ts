import { isCurrencySign } from "./currency-signs";
import { isSizeName } from "./headers/vocabulary";

export interface SizedPrice {
  readonly size: string;
  readonly price: string;
}

const LONGEST_CELL = 200;
const SEPARATOR = /[/|;\n،、]|,\s|\sor\s/;
/** Where nothing stands between the prices, each ends in a bracket or in its figure. */
const CUTS = [SEPARATOR, /(?<=\))\s+/, /(?<=\p{Nd})\s+(?=\p{L})/u];

/**
 * The sizes in a cell such as `10.50 (Half) / 19.00 (Full)`, or in `3 / 4` beside the sizes `Small / Large`.
 * It gives none unless every price has a size of its own, since `Lunch 8 / Dinner 12` is no choice for a customer.
 */
export function sizedPricesIn(cell: string, sizeCell: string): SizedPrice[] | undefined {
  if (cell.length > LONGEST_CELL || !/\p{Nd}[.,]?[^\p{Nd}.,]/u.test(cell)) return undefined;
  if (sizeCell) {
    const [sizes, prices] = [partsOf(sizeCell, SEPARATOR), partsOf(cell, SEPARATOR)];
    return sizes.length > 1 && sizes.length === prices.length && prices.every(isAmount)
      ? sizes.map((size, index) => ({ size, price: prices[index] ?? "" }))
      : undefined;
  }
  return CUTS.map((cut) => partsOf(cell, cut).map(sizedPrice)).find(
    (parts): parts is SizedPrice[] => parts.length > 1 && parts.every(Boolean),
  );
}

function partsOf(text: string, cut: RegExp): string[] {
  return text
    .split(cut)
    .map((part) => part.trim())
    .filter(Boolean);
}

function isAmount(text: string): boolean {
  const [, before, after] = /^(\P{Nd}*)\p{Nd}[\p{Nd}.,٫٬]*(\P{Nd}*)$/u.exec(text) ?? [];
  return (
    before !== undefined && [before, after].every((sign) => !sign?.trim() || isCurrencySign(sign))
  );
}

function sizedPrice(part: string): SizedPrice | undefined {
  const words = part
    .split(/[\s()（）:：=]+|(?<=^\p{Lo}+)(?=\p{Nd})/u)
    .filter((word) => /[^-–—]/.test(word));
  const readings = words.slice(1).flatMap((_, index) => {
    const [left, right] = [words.slice(0, index + 1).join(" "), words.slice(index + 1).join(" ")];
    return [
      { size: left, price: right },
      { size: right, price: left },
    ].filter(({ size, price }) => isSizeName(size) && isAmount(price));
  });
  return readings.length === 1 ? readings[0] : undefined;
}
