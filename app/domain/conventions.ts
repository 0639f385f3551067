import type { Temporal } from "temporal-polyfill";

/** The ways in which an instant is written, as the options that give each in `Intl`. */
export const TIME_STYLES = {
  time: { hour: "numeric", minute: "2-digit" },
  weekdayAndTime: { weekday: "long", hour: "numeric", minute: "2-digit" },
  dateAndTime: { day: "numeric", month: "long", hour: "numeric", minute: "2-digit" },
  fullDateAndTime: {
    year: "numeric",
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "2-digit",
  },
  weekdayAndDate: { weekday: "long", day: "numeric", month: "long" },
  date: { year: "numeric", month: "long", day: "numeric" },
} as const satisfies Record<string, Intl.DateTimeFormatOptions>;

export type TimeStyle = keyof typeof TIME_STYLES;

export interface TimePattern {
  /** Such as `{weekday}, {month} {day}`. `{day:2}` is padded with a zero. */
  readonly pattern: string;
  /** In the grammatical case that this pattern needs. The week starts on Sunday. */
  readonly month?: readonly string[];
  readonly weekday?: readonly string[];
  /** Before and after noon. With them, the clock has twelve hours. */
  readonly dayPeriod?: readonly string[];
}

export interface NumberConventions {
  readonly decimalSign: string;
  readonly groupSign: string;
  /** Of the groups above the thousands: 2 in India. */
  readonly groupSize: number;
  /** The fewest digits that are grouped. */
  readonly groupsFrom: number;
  /** With `¤` for the currency, `#` for the number and `-` for the minus. */
  readonly money: string;
  readonly negativeMoney: string;
}

/** How a language writes things, from CLDR. Runtimes lack this for some languages, and disagree on others. */
export interface Conventions {
  readonly numbers: NumberConventions;
  readonly times: Readonly<Record<TimeStyle, TimePattern>>;
  /** Between two entries, between the earlier ones of a longer list, and before its last. */
  readonly list: readonly string[];
  readonly countries: Readonly<Record<string, string>>;
}

export function writeTime(
  time: Temporal.PlainDateTime | Temporal.ZonedDateTime,
  { pattern, month, weekday, dayPeriod }: TimePattern,
): string {
  const { hour } = time;
  const fields: Record<string, string | number | undefined> = {
    year: time.year,
    month: month?.[time.month - 1],
    day: time.day,
    weekday: weekday?.[time.dayOfWeek % 7],
    hour: dayPeriod ? hour % 12 || 12 : hour,
    minute: time.minute,
    dayPeriod: dayPeriod?.[Math.floor(hour / 12)],
  };
  return pattern.replace(/{(\w+)(:2)?}/g, (_, name: string, padded?: string) =>
    String(fields[name]).padStart(padded ? 2 : 0, "0"),
  );
}

export function writeList(
  entries: readonly string[],
  [pair, middle, last]: Conventions["list"],
): string {
  return entries.length < 3
    ? entries.join(pair)
    : [entries.slice(0, -1).join(middle), entries.at(-1)].join(last);
}
