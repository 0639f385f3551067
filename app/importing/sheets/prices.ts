import { latinDigits } from "~/domain/digits";
import type { MessageKey } from "~/domain/messages";
import { type Currency, fitsCurrency } from "~/domain/money";
import { isCurrencySign, isSignOf, plainSign } from "./currency-signs";
import type { Cell } from "./grid";
import type { Line } from "./line";

export type DecimalMark = "." | ",";

export interface PriceSettings {
  readonly currency: Currency;
  /** The one that the owner names. */
  readonly stated: DecimalMark | undefined;
  readonly usual: DecimalMark;
}

export type PriceReading =
  | { readonly amount: string; readonly isThousands?: boolean }
  /** It has no price that could be charged. */
  | { readonly held: NonNullable<Line["held"]> }
  | { readonly error: MessageKey; readonly values?: Readonly<Record<string, string>> };

/** The patterns below would take minutes over a very long cell. */
const LONGEST_PRICE = 100;

const FREE = /^(free|gratis|grátis|gratuit|kostenlos|бесплатно|免费|免費|無料|مجان[ياًا]*)$/i;
const NO_PRICE =
  /^(|[-–—?]+|#[a-z/0]+[!?]?|nan|n\/a|tb[acd]|poa|ask|variable|seasonal|market( price)?|m\.?p\.?|s\/m|(price )?on request|حسب السوق|時価|时价|時價|시가)$/i;
const BY_WEIGHT = /\d\D*(\/|\bper\b) ?(\d+ ?)?(kg|kilo|g|lb|oz|кг|г|كيلو|斤)\.?$/i;
const EXPONENT = /^\d([.,]\d+)?e[+-]\d{1,3}$/i;
/** As in `4€50`. */
const EURO_AS_MARK = /^\d+€\d\d$/;
/** As in `2 for $5`, which has two figures but one price. */
const OFFER = /^\d+ ?(?!or |to )\p{L}[\p{L} ]*\p{Sc}? ?\d[\d.,]*\D*$/iu;
/** Their decimals are too small to be in a price. */
const PRICED_IN_THOUSANDS = new Set([
  "IDR",
  "COP",
  "HUF",
  "IRR",
  "KHR",
  "LAK",
  "LBP",
  "MMK",
  "MNT",
  "TZS",
  "UZS",
]);
const NOT_A_PRICE = { error: "sheet.notPrice" } as const;

/** A price's digits with only `.` and `,` among them, or its number where that is clear, or why it has none. */
function digitsOf(cell: Cell, currency: Currency): string | number | PriceReading {
  const typed = latinDigits(String(cell).normalize("NFKC"))
    .replace(/\p{Cf}|[\s/](each|ea\.?)$/giu, "")
    .trim();
  if (FREE.test(typed)) return { held: "sheet.heldFree" };
  if (NO_PRICE.test(typed)) return { held: "sheet.heldNoPrice" };
  if (typed.length > LONGEST_PRICE)
    return { error: "sheet.longCell", values: { limit: String(LONGEST_PRICE) } };
  if (EXPONENT.test(typed)) return Number(typed.replace(",", "."));
  if (EURO_AS_MARK.test(typed) && isSignOf(currency, "€")) return Number(typed.replace("€", "."));
  if (BY_WEIGHT.test(typed)) return { held: "sheet.heldByWeight" };
  const [, before = "", number, after = ""] =
    /^'?(\D*?)((?:(?<![\p{L}])[.,٫])?\d[\d.,٫٬'’ ]*?)(?:[.,/:][-–—=]+)?\s*([^\d.,\s]\D*)?$/u.exec(
      typed,
    ) ?? [];
  // Spaces, apostrophes and the Arabic signs can mean only one thing.
  const digits = number?.trim().replace(/(?<=\d)[٬'’ ](?=\d{3}(?!\d))/g, "");
  if (!digits || /\d[.,]? +\d/.test(digits))
    return /\d[.,]?[^\d.,]+[.,]? ?\d/.test(typed) && !OFFER.test(typed)
      ? { held: "sheet.heldUnclear" }
      : NOT_A_PRICE;
  if (/[-−(]/.test(before)) return NOT_A_PRICE;
  const sign = [before, after].find((each) => plainSign(each) && !isSignOf(currency, each));
  if (!sign) return digits;
  // After a figure, K stands for a thousand more often than for a currency.
  return isCurrencySign(sign) && plainSign(after) !== "k"
    ? { error: "sheet.otherCurrency" }
    : NOT_A_PRICE;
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
  // A slip such as `1.2505` is held back, so it says nothing of the others.
  const shownMarks = new Set(
    all
      .map(meaningsOf)
      .flatMap((meanings) => (meanings.size === 1 ? [...meanings] : []))
      .filter(([, amount]) => !("error" in checked(amount, currency)))
      .map(([mark]) => mark),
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
  return written.map((digits) => {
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
    const [first, second] = amounts;
    return first && second
      ? { error: "sheet.unclearDecimal", values: { first, second } }
      : NOT_A_PRICE;
  });
}

/** For one sign before three digits, in a file that has nothing clearer. */
function markByCurrency(
  digits: string,
  { currency, usual }: PriceSettings,
): DecimalMark | undefined {
  const [sign, other] = digits.includes(",") ? ([",", "."] as const) : ([".", ","] as const);
  if (currency.digits === 0 || PRICED_IN_THOUSANDS.has(currency.code)) return other;
  // The Iraqi dinar has three decimals that nobody uses.
  if (currency.digits === 3)
    return currency.code !== "IQD" && (sign === "." || sign === usual) ? sign : undefined;
  if (sign !== usual) return other;
  return digits.endsWith("0") ? undefined : sign;
}

function checked(amount: string, currency: Currency): PriceReading {
  if (!/^\d{1,9}(\.\d+)?$/.test(amount)) return NOT_A_PRICE;
  if (!fitsCurrency(amount, currency)) return { error: "sheet.tooManyDecimals" };
  return Number(amount) === 0
    ? { held: "sheet.heldFree" }
    : { amount: Number(amount).toFixed(currency.digits) };
}
