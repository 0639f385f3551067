import { LRUCache } from "lru-cache";
import { type Conventions, type TimeStyle, writeList, writeTime } from "~/domain/conventions";
import { directionOf, type Language } from "~/domain/language";
import type { Currency } from "~/domain/money";
import { type MoneyFormat, moneyFormatFor } from "~/domain/money-format";
import { zoned } from "~/domain/time-zone";

// As text, so that only the languages in use are parsed.
const files = import.meta.glob<string>("../../../locales/cldr/??.json", {
  query: "?raw",
  import: "default",
  eager: true,
});
const parsed: Partial<Record<Language, Conventions>> = {};
const moneyFormats = new LRUCache<string, MoneyFormat>({ max: 500 });

function conventionsOf(language: Language): Conventions {
  parsed[language] ??= JSON.parse(
    files[`../../../locales/cldr/${language}.json`] ?? "",
  ) as Conventions;
  return parsed[language];
}

export function moneyFormat(currency: Currency, language: Language): MoneyFormat {
  const key = `${language} ${currency.code}`;
  const format =
    moneyFormats.get(key) ??
    moneyFormatFor(currency, conventionsOf(language).numbers, directionOf(language) === "rtl");
  moneyFormats.set(key, format);
  return format;
}

export function formatInstant(
  instant: number,
  style: TimeStyle,
  { language, timeZone }: { language: Language; timeZone: string },
): string {
  return writeTime(zoned(instant, timeZone), conventionsOf(language).times[style]);
}

/** From 0 for Monday. */
export function weekdayName(day: number, language: Language): string {
  return conventionsOf(language).times.weekdayAndDate.weekday?.[(day + 1) % 7] ?? "";
}

export function countryName(code: string, language: Language): string {
  return (/^[A-Z]{2}$/.test(code) && conventionsOf(language).countries[code]) || code;
}

export function formatList(entries: readonly string[], language: Language): string {
  return writeList(entries, conventionsOf(language).list);
}
