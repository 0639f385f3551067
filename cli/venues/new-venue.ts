import type { Language } from "~/domain/language";
import { type Currency, currencyOf, isKnownCurrency } from "~/domain/money";
import { isTimeZone } from "~/domain/time-zone";
import type { Source } from "~/v5/venue-file/source";
import { country, referenceId } from "~/v5/venue-file/values";
import { UserError } from "../user-error";
import type { Report } from "./report";

export interface Beginnings {
  readonly id: string;
  readonly name?: string | undefined;
  readonly currency?: string | undefined;
  readonly country?: string | undefined;
  readonly timeZone?: string | undefined;
}

/** A currency's code starts with its country's, but for these. */
const SHARED_CURRENCIES: Readonly<Record<string, string>> = {
  EUR: "DE",
  XOF: "SN",
  XAF: "CM",
  XCD: "AG",
  XPF: "PF",
  XCG: "CW",
  ANG: "CW",
};

/** Where a country's first zone by name is not where most of its people live. */
// biome-ignore format: a table
const MAIN_ZONES: Readonly<Record<string, string>> = {
  US: "America/New_York", CA: "America/Toronto", MX: "America/Mexico_City", BR: "America/Sao_Paulo", AR: "America/Buenos_Aires", CL: "America/Santiago",
  AU: "Australia/Sydney", RU: "Europe/Moscow", ES: "Europe/Madrid", PT: "Europe/Lisbon", UA: "Europe/Kiev", MY: "Asia/Kuala_Lumpur", KZ: "Asia/Almaty", MN: "Asia/Ulaanbaatar", UZ: "Asia/Tashkent",
};

export function requireCurrency(typed: string): Currency {
  if (!isKnownCurrency(typed.trim().toUpperCase()))
    throw new UserError(`--currency: "${typed}" is not an ISO 4217 code, such as KWD, USD or EUR`);
  return currencyOf(typed);
}

export function requireVenueId(id: string): string {
  const { error } = referenceId.safeParse(id);
  if (error) throw new UserError(`"${id}" cannot be a venue's id. ${error.issues[0]?.message}`);
  return id;
}

function zonesOf(country: string): readonly string[] {
  const locale: Intl.Locale & { timeZones?: string[]; getTimeZones?(): string[] } = new Intl.Locale(
    "und",
    { region: country },
  );
  return locale.getTimeZones?.() ?? locale.timeZones ?? [];
}

/** The settings that were not given follow from the currency and this machine, and are reported. */
export function basicsOf(
  { id, name, currency = "", ...given }: Beginnings,
  report: Report,
): Record<"id" | "name" | "currency" | "country" | "time_zone", string> {
  const { code } = requireCurrency(currency);
  const { data: place, error } = country.safeParse(
    given.country ?? SHARED_CURRENCIES[code] ?? code.slice(0, 2),
  );
  if (error) throw new UserError(`--country: ${error.issues[0]?.message}`);
  const [zones, own] = [zonesOf(place), Intl.DateTimeFormat().resolvedOptions().timeZone];
  const timeZone =
    given.timeZone ?? (zones.includes(own) ? own : (MAIN_ZONES[place] ?? zones[0] ?? own));
  if (!isTimeZone(timeZone))
    throw new UserError(`--time-zone: "${timeZone}" is not a time zone, such as Asia/Kuwait`);
  if (!given.country)
    report.remark(
      `Assumed: the country is ${place}, whose phone numbers need no country code (--country).`,
    );
  if (!given.timeZone) report.remark(`Assumed: the time zone is ${timeZone} (--time-zone).`);
  const title = id
    .split(/[-_]+/)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join(" ");
  return {
    id: requireVenueId(id),
    name: name ?? title,
    country: place,
    currency: code,
    time_zone: timeZone,
  };
}

/** It takes pickup orders for cash, at any hour. */
export function newVenue(beginnings: Beginnings, language: Language, report: Report): Source {
  const basics = basicsOf(beginnings, report);
  report.remark(
    `Assumed: it is always open. To set hours and all else, use sufra export ${basics.id}.`,
  );
  return {
    version: 1,
    ...basics,
    languages: [language],
    payments: ["cash"],
    selling: { car_pickup: {} },
    branches: [{ id: basics.id, name: basics.name, hours: "always" }],
    menu: [],
  };
}
