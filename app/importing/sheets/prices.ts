import { CURRENCY_TABLE } from "~/domain/currency-table";
import { type Currency, currencyOf, fitsCurrency } from "~/domain/money";
import { withLatinDigits } from "~/domain/text";
import type { Cell } from "./grid";
import { matchable } from "./sheet";

export type DecimalMark = "." | ",";

export interface PriceSettings {
  readonly currency: Currency;
  /** From `--decimal`. */
  readonly stated: DecimalMark | undefined;
  readonly usual: DecimalMark;
}

type PriceReading =
  | { readonly amount: string; readonly isThousands?: boolean }
  /** It has no price that could be charged. */
  | { readonly held: "free" | "no price" }
  | { readonly error: string };

/** The patterns below would take minutes over a very long cell. */
const LONGEST_PRICE = 100;

const plainSign = (sign: string): string => matchable(sign).replace(/[\s.]/g, "");
const signsOf = (code: string): string[] => {
  const { symbol, arabicSymbol = symbol } = currencyOf(code);
  return [code, symbol, arabicSymbol].map(plainSign);
};
const ALL_SIGNS = new Set([
  ...Object.keys(CURRENCY_TABLE).flatMap(signsOf),
  "دينار",
  "ريال",
  "درهم",
]);

/** What else people write for a currency. */
const OTHER_SIGNS: Readonly<Record<string, readonly string[]>> = {
  KWD: ["دينار"],
  BHD: ["دينار"],
  JOD: ["دينار"],
  IQD: ["دينار"],
  SAR: ["sr", "ريال"],
  QAR: ["qr", "ريال"],
  OMR: ["ro", "ريال"],
  AED: ["dh", "dhs", "درهم"],
  CHF: ["fr", "sfr"],
  EUR: ["euro", "euros"],
  JPY: ["円", "yen"],
  INR: ["rs"],
  USD: ["us$"],
  CAD: ["ca$", "c$"],
  AUD: ["a$", "au$"],
};

export function isCurrencySign(word: string): boolean {
  return ALL_SIGNS.has(plainSign(word));
}

function isSignOf(code: string, sign: string): boolean {
  return [...signsOf(code), ...(OTHER_SIGNS[code] ?? [])].includes(sign);
}

/** The other currency that a header such as `Price (USD)` names. */
export function foreignSignIn(header: string, { code }: Currency): string | undefined {
  const [, sign = ""] = /^\S+[\s([]+([^\s()[\]]+)[)\]]?$/.exec(header) ?? [];
  return isCurrencySign(sign) && !isSignOf(code, plainSign(sign)) ? sign : undefined;
}

/** A price's digits with only `.` and `,` among them, or why it has none. */
function digitsOf(cell: Cell, { code }: Currency): string | PriceReading {
  const typed = withLatinDigits(String(cell).normalize("NFKC"))
    .replace(/\p{Cf}/gu, "")
    .trim();
  if (/^(free|مجان[ياًا]*)$/i.test(typed)) return { held: "free" };
  if (/^(|[-–—]|n\/a|variable|market price|mp|حسب السوق)$/i.test(typed))
    return { held: "no price" };
  if (typed.length > LONGEST_PRICE)
    return { error: `A price has at most ${LONGEST_PRICE} characters` };
  const [, before = "", number, after = ""] =
    /^'?(\D*?)((?:(?<![\p{L}])[.,٫])?\d[\d.,٫٬'’ ]*?)(?:[.,][-–—]+)?\s*([^\d.,\s]\D*)?$/u.exec(
      typed,
    ) ?? [];
  if (/[-−(]/.test(before)) return { error: `"${typed}" is below zero` };
  const [sign] = [before, after].map(plainSign).filter((each) => each && !isSignOf(code, each));
  if (sign && ALL_SIGNS.has(sign))
    return { error: `"${typed}" is not in the venue's currency, ${code}` };
  // Spaces, apostrophes and the Arabic signs can mean only one thing.
  const digits = number?.trim().replace(/(?<=\d)[٬'’ ](?=\d{3}(?!\d))/g, "");
  return digits && !sign ? digits : { error: `"${typed}" is not a price` };
}

/** Each way in which the digits could be meant, by its decimal mark. */
function meaningsOf(digits: string): Map<DecimalMark, string> {
  const meanings = new Map<DecimalMark, string>();
  for (const [mark, group] of [
    [".", ","],
    [",", "."],
  ] as const) {
    const [, whole, decimals] =
      new RegExp(
        `^(\\d*|[1-9]\\d{0,2}(?:[${group}]\\d{2,3})*[${group}]\\d{3})(?:[${mark}٫](\\d*))?$`,
      ).exec(digits) ?? [];
    if (whole !== undefined)
      meanings.set(mark, `${Number(whole.replaceAll(group, ""))}${decimals ? `.${decimals}` : ""}`);
  }
  return meanings;
}

/** Reads a column's prices together, since `1,250` means what the others show it to mean. */
export function readPrices(cells: readonly Cell[], settings: PriceSettings): PriceReading[] {
  const { currency, stated } = settings;
  const written = cells.map((cell) =>
    typeof cell === "number" && cell >= 0 ? cell : digitsOf(cell, currency),
  );
  const all = written.filter((each) => typeof each === "string");
  const shownMarks = new Set(
    all.map(meaningsOf).flatMap((meanings) => (meanings.size === 1 ? [...meanings.keys()] : [])),
  );
  const doubtfulSigns = new Set(
    all.flatMap((digits) =>
      new Set(meaningsOf(digits).values()).size > 1 ? digits.replace(/\d/g, "") : [],
    ),
  );
  const markFor = (digits: string): DecimalMark | undefined => {
    if (stated || shownMarks.size > 0)
      return stated ?? (shownMarks.size === 1 ? [...shownMarks][0] : undefined);
    return doubtfulSigns.size === 1 ? markByCurrency(digits, settings) : undefined;
  };
  return written.map((digits, index) => {
    if (typeof digits === "object") return digits;
    if (typeof digits === "number") return checked(String(digits), currency);
    const meanings = meaningsOf(digits);
    const amounts = [...new Set(meanings.values())];
    const mark = amounts.length > 1 ? markFor(digits) : stated;
    const amount = mark ? meanings.get(mark) : amounts.length === 1 && amounts[0];
    if (amount)
      return {
        ...checked(amount, currency),
        ...(amounts.length > 1 &&
          !amount.includes(".") &&
          currency.digits === 3 && { isThousands: true }),
      };
    if (amounts.length < 2)
      return {
        error: `"${cells[index]}" is not a price${stated ? ` with "${stated}" for decimals` : ""}`,
      };
    return {
      error: `"${cells[index]}" could be ${amounts.join(" or ")}. Say which sign marks decimals, with --decimal comma or --decimal dot`,
    };
  });
}

/** For one sign before three digits, in a file that has nothing clearer. */
function markByCurrency(
  digits: string,
  { currency, usual }: PriceSettings,
): DecimalMark | undefined {
  const [sign, other] = digits.includes(",") ? ([",", "."] as const) : ([".", ","] as const);
  if (currency.digits === 0) return other;
  // The Iraqi dinar has three decimals that nobody uses.
  if (currency.digits === 3)
    return currency.code !== "IQD" && (sign === "." || sign === usual) ? sign : undefined;
  if (sign !== usual) return other;
  return digits.endsWith("0") ? undefined : sign;
}

function checked(amount: string, currency: Currency): PriceReading {
  if (!/^\d{1,9}(\.\d+)?$/.test(amount))
    return { error: `${amount} is too large or too small for a price` };
  if (!fitsCurrency(amount, currency))
    return { error: `${currency.code} has ${currency.digits} decimals, and ${amount} has more` };
  return Number(amount) === 0
    ? { held: "free" }
    : { amount: Number(amount).toFixed(currency.digits) };
}
