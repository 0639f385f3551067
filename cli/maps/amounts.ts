import { CURRENCY_TABLE } from "~/domain/currency-table";
import { LANGUAGES } from "~/domain/language";
import { type Currency, currencyOf, toDecimalText } from "~/domain/money";
import { type DecimalMark, readPrices } from "~/importing/sheets/prices";
import { anyOf, CENTS, CURRENCY_WORDS, FILS } from "./fee-words";

/** How money is written where the venue is. */
export interface LocalMoney {
  readonly currency: Currency;
  readonly decimalMark: DecimalMark;
  /** Sources of patterns: for the currency's signs and names, for its minor unit's, and for other currencies'. */
  readonly sign: string;
  readonly minorSign: string;
  readonly foreignSign: string;
}

export function localMoney(code: string, country: string): LocalMoney {
  const currency = currencyOf(code);
  const region = /^[A-Z]{2}$/.test(country) ? { region: country } : {};
  const { language } = new Intl.Locale("und", region).maximize();
  const locale = new Intl.Locale(language, { ...region, numberingSystem: "latn" });
  const { symbol, arabicSymbol = symbol, digits } = currency;
  const signs = [
    code,
    symbol,
    arabicSymbol,
    ...(CURRENCY_WORDS[code] ?? []),
    ...namesOf(code, locale),
  ];
  // "ALL" is a word, more often than it is the lek.
  const others = Object.keys(CURRENCY_TABLE).filter(
    (other) => ![code, "ALL", "TOP"].includes(other),
  );
  return {
    currency,
    decimalMark: (1.5).toLocaleString(locale).includes(",") ? "," : ".",
    sign: anyOf(signs.map((each) => each.replace(/\p{Cf}/gu, "")).filter(Boolean)),
    minorSign: anyOf(digits === 0 ? [] : digits === 3 ? FILS : CENTS),
    foreignSign: `(?:\\p{Sc}|${anyOf(others)})`,
  };
}

/** Its signs and its names in every language of the site, and each word of a name, such as "dinars". */
function namesOf(code: string, local: Intl.Locale): string[] {
  if (!/^[A-Z]{3}$/.test(code)) return [];
  const names = [local, ...LANGUAGES].flatMap((locale) =>
    (["name", "symbol"] as const).flatMap((currencyDisplay) => {
      const format = new Intl.NumberFormat(locale, {
        style: "currency",
        currency: code,
        currencyDisplay,
        maximumFractionDigits: 0,
      });
      return [1, 2, 5].map(
        (count) => format.formatToParts(count).find(({ type }) => type === "currency")?.value ?? "",
      );
    }),
  );
  return names.flatMap((name) => [name, ...name.split(" ").filter((word) => word.length > 2)]);
}

/** With a dot for decimals. Nothing, if the digits could mean two amounts, or none. */
export function amountOf(
  digits: string,
  { currency, decimalMark }: LocalMoney,
): string | undefined {
  const [reading] = readPrices([digits], { currency, stated: undefined, usual: decimalMark });
  if (reading && "amount" in reading) return reading.amount;
  return /^[0.,٫]+$/.test(digits) ? toDecimalText(0, currency) : undefined;
}

/** From a count of fils or cents. */
export function minorAmountOf(digits: string, { currency }: LocalMoney): string | undefined {
  return /^\d{1,6}$/.test(digits) ? toDecimalText(Number(digits), currency) : undefined;
}
