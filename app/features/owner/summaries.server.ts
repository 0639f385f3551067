// A few words on an entry, for a row of a list or a folded section.

import { dateTimeFrom } from "~/domain/clock-text";
import { type Shift, wholeDay } from "~/domain/hours";
import type { Translate } from "~/domain/messages";
import { fromSignedDecimal } from "~/domain/money";
import { formatMoney, formatPercent } from "~/domain/money-format";
import type { RequestContext } from "~/edge/context";
import { formatInstant, moneyFormat } from "~/edge/language/formats.server";
import {
  categoriesOf,
  isRecord,
  itemsOf,
  recordsIn,
  type SourceItem,
} from "~/v5/venue-file/source";
import { signedDecimal, weeklyHours } from "~/v5/venue-file/values";
import type { OwnedVenue } from "./owner.server";

type Settings = Readonly<Record<string, unknown>>;

export function joined(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** An entry with no name is known by what it is for, and by its place among those that are for the same. */
function keyAmong(
  list: readonly Settings[],
  entry: Settings,
  subjectOf: (entry: Settings) => string,
): string {
  const subject = subjectOf(entry);
  return `${subject} ${list.filter((each) => subjectOf(each) === subject).indexOf(entry) + 1}`;
}

export function discountKey({ source }: OwnedVenue, discount: Settings): string {
  return keyAmong(
    recordsIn(source, "discounts"),
    discount,
    ({ item, category }) => `${category ?? ""}/${item ?? ""}`,
  );
}

export function holidayKey(branch: Settings, dated: Settings): string {
  return keyAmong(recordsIn(branch, "dated_hours"), dated, ({ from }) => String(from));
}

/** The lowest and the highest, where they differ. */
export function moneyText(
  { language }: RequestContext,
  { currency }: OwnedVenue,
  ...written: unknown[]
): string {
  const amounts = written
    .flatMap((each) => (isRecord(each) ? Object.values(each) : [each]))
    .map((each) => signedDecimal.parse(each ?? 0));
  return [...new Set([Math.min(...amounts), Math.max(...amounts)])]
    .map((amount) =>
      formatMoney(fromSignedDecimal(amount, currency), moneyFormat(currency, language)),
    )
    .join(" – ");
}

export function priceText(context: RequestContext, venue: OwnedVenue, item: SourceItem): string {
  return moneyText(context, venue, ...(item.sizes ?? [item]).map(({ price }) => price));
}

export function reductionText(
  context: RequestContext,
  venue: OwnedVenue,
  { percent, amount, free_delivery }: Settings,
): string {
  const format = moneyFormat(venue.currency, context.language);
  return joined(
    percent !== undefined && `${formatPercent(signedDecimal.parse(percent), format)}%`,
    amount !== undefined && moneyText(context, venue, amount),
    free_delivery === true && context.t("delivery.free"),
  );
}

export function discountedText(
  { t }: RequestContext,
  venue: OwnedVenue,
  { item, category }: Settings,
): string {
  const { source } = venue;
  const entry = item
    ? venue.find(itemsOf(source), String(item))
    : venue.find(categoriesOf(source), String(category ?? ""));
  return entry ? venue.word(entry.name) : t("owner.wholeMenu");
}

export function datesText(
  { t, language }: RequestContext,
  { timeZone }: OwnedVenue,
  entry: Settings,
  isOneDay = false,
): string {
  const [from, to] = [entry.from, entry.to].map((written) => {
    const date = dateTimeFrom(String(written ?? ""))?.slice(0, "YYYY-MM-DD".length);
    return date && formatInstant(wholeDay(date, timeZone).from, "date", { language, timeZone });
  });
  if (from && (to || isOneDay)) return [...new Set([from, to ?? from])].join(" – ");
  return joined(from && t("owner.since", { date: from }), to && t("owner.until", { date: to }));
}

export function stateOf(shifts: readonly Shift[]): "closed" | "always" | "times" {
  if (shifts.length === 0) return "closed";
  return shifts.every(({ from, to }) => from === "00:00" && to === "00:00") ? "always" : "times";
}

export function shiftsText(t: Translate, shifts: readonly Shift[]): string {
  const state = stateOf(shifts);
  return state === "times"
    ? shifts.map(({ from, to }) => `${from}–${to}`).join(", ")
    : t(`owner.hours_${state}`);
}

export function hoursText(t: Translate, written: unknown): string {
  const [first = "", ...others] = new Set(
    Object.values(weeklyHours.parse(written)).map((shifts) => shiftsText(t, shifts)),
  );
  return others.length > 0 ? t("owner.hoursVary") : first;
}
