import { isSupportedCountry } from "libphonenumber-js/max";
import { z } from "zod";
import { dateTimeFrom } from "~/domain/clock-text";
import { latinDigits } from "~/domain/digits";
import { inMinutes } from "~/domain/duration";
import { ALL_DAY, type Shift, type WeeklyHours } from "~/domain/hours";
import { LANGUAGES, type Language } from "~/domain/language";
import { isReservedName } from "~/domain/reference-id";
import { plainText } from "~/domain/text";

const words = z
  .union([z.string(), z.number()], { error: "Expected text" })
  .transform((value) => String(value).trim());

/** One wording in the venue's first language, or one for each language. */
export const text = z.union([words, z.partialRecord(z.enum(LANGUAGES), words)], {
  error: "Expected text, or a text for each language, such as { en: Tea, ar: شاي }",
});

export type Text = z.output<typeof text>;

export const requiredText = text.refine(
  (value) => (typeof value === "string" ? [value] : Object.values(value)).some(Boolean),
  "This cannot be empty",
);

interface RefusalMessage {
  readonly text: string;
  readonly language: Language;
}

/** The wording in the first of `preferred` that has one, ready to be shown. */
export function pickText(...choice: Parameters<typeof writtenText>): RefusalMessage {
  const { text, language } = writtenText(...choice);
  return { text: plainText(text), language };
}

/** As `pickText`, exactly as the file has it. Ids are kept under this. */
export function writtenText(
  value: Text | undefined,
  preferred: readonly Language[],
  firstLanguage: Language,
): RefusalMessage {
  const messages = typeof value === "object" ? value : { [firstLanguage]: value };
  const language = [...preferred, firstLanguage, ...LANGUAGES].find((code) => messages[code]);
  return { text: (language && messages[language]) ?? "", language: language ?? firstLanguage };
}

const NUMBER_HINT = "Expected a number with a dot for decimals, such as 1.250";

export const signedDecimal = z
  .union([z.number(), z.string()], { error: NUMBER_HINT })
  .transform((value) => latinDigits(String(value)).trim().replace(/[٫．]/, ".").replace("−", "-"))
  .pipe(z.string().regex(/^[-+]?\d{1,9}(\.\d+)?$/, NUMBER_HINT))
  .transform((typed) => Number(typed) || 0);

export const decimal = signedDecimal.pipe(z.number().min(0, "This cannot be negative"));

export const positive = decimal.pipe(z.number().positive("Expected more than 0"));

export const percentage = decimal.pipe(z.number().max(100, "Expected a percentage, at most 100"));

export const wholeNumber = decimal.pipe(z.int("Expected a whole number"));

/** Keeps an entry's id when its name changes. The name in the first language is the default. */
export const key = words.pipe(z.string().min(1).max(200));

export const picture = z.string().trim().min(1);

/** YAML reads an unquoted one as a number, and drops its plus. */
export const phoneNumber = z
  .string({
    error: 'Put the number in quotes, such as "+965 2222 0000"',
  })
  .overwrite(latinDigits);

export const colour = z
  .string({ error: 'Expected a colour in quotes, such as "#6d557c"' })
  .regex(/^#([0-9a-f]{3}){1,2}$/i, 'Expected a colour such as "#6d557c"');

const tax = z.strictObject({ name: requiredText, rate: percentage, inclusive: z.boolean() });

export const taxes = z
  .array(
    tax.extend({
      on_fees: z.never("Only the venue's own taxes can be on fees").optional(),
    }),
  )
  .default([]);

export const venueTaxes = z.array(tax.extend({ on_fees: z.boolean().optional() })).default([]);

export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"] as const;
const SHIFT = /^([01]?\d|2[0-3]):([0-5]\d)\s*[-–]\s*([01]?\d|2[0-3]|24(?=:00)):([0-5]\d)$/;

const dayHours = z.string().transform((typed, context): Shift[] => {
  const value = latinDigits(typed).replaceAll("：", ":").trim().toLowerCase();
  if (value === "closed") return [];
  if (value === "always") return [ALL_DAY];
  return value.split(/[,،、]/).flatMap((range) => {
    const [, fromHour, fromMinute, toHour, toMinute] = SHIFT.exec(range.trim()) ?? [];
    const clock = (hour = "", minute = ""): string =>
      `${String(Number(hour) % 24).padStart(2, "0")}:${minute}`;
    if (fromHour) return { from: clock(fromHour, fromMinute), to: clock(toHour, toMinute) };
    context.addIssue(`Expected "always", "closed" or times such as 09:00-17:00, not "${typed}"`);
    return [];
  });
});

const week = z.partialRecord(z.enum(WEEKDAYS), dayHours, {
  error: ({ code }) =>
    code === "invalid_type"
      ? 'Expected "always", times such as 09:00-17:00, or times by weekday'
      : undefined,
});

/** The same hours every day, or hours by weekday, where a missing day is closed. */
export const weeklyHours = z.unknown().transform((value, context): WeeklyHours => {
  const isDaily = typeof value === "string";
  const { data, error } = week.safeParse(isDaily ? { mon: value } : value);
  for (const issue of error?.issues ?? [])
    context.addIssue({ ...issue, path: isDaily ? [] : issue.path });
  return { ...WEEKDAYS.map((day) => data?.[isDaily ? "mon" : day] ?? []) };
});

const dateTime = words.transform((typed, context) => {
  const iso = dateTimeFrom(typed);
  if (!iso)
    context.addIssue(`Expected a date such as 2027-03-01 or 2027-03-01 18:00, not "${typed}"`);
  return iso;
});

export const dateWindow = { from: dateTime.optional(), to: dateTime.optional() };

export const date = words.transform((typed, context) => {
  const iso = dateTimeFrom(typed) ?? "";
  if (iso.length !== "YYYY-MM-DD".length)
    context.addIssue(`Expected a date with no time, such as 2027-03-01, not "${typed}"`);
  return iso;
});

/** In minutes, from `45`, `45 min`, `2 hours` or `3 days`. */
export const duration = words.transform((typed, context) => {
  const [, amount, unit = ""] =
    /^(\d{1,6})\s*(min(?:ute)?s?|hours?|days?)?$/i.exec(latinDigits(typed)) ?? [];
  if (!amount)
    context.addIssue(`Expected a time such as 45 min, 2 hours or 3 days, not "${typed}"`);
  return inMinutes(Number(amount), unit);
});

export const country = z
  .string()
  .trim()
  .toUpperCase()
  .refine((code) => isSupportedCountry(code), "Expected an ISO country code, such as KW or GB");

export const referenceId = z
  .string()
  .regex(
    /^[a-z0-9][a-z0-9_-]{0,63}$/,
    "Use lower-case letters, digits and hyphens, such as my-cafe",
  )
  .refine((name) => !isReservedName(name), "The site itself uses this name; choose another");
