import { z } from "zod";
import { AMOUNTS, COUNTS, TAKINGS } from "~/domain/day-report";
import { amount, flag, instant, integer, list, own, signedAmount, text } from "./values";

export const dayInQuery = z.iso
  .date()
  .startsWith("2", "Expected a date from the year 2000 on")
  .optional()
  .describe("A trading day, which follows each branch's shifts");

const totals = z.object({
  currency: text,
  counts: z.record(z.enum(COUNTS), integer),
  amounts: z.record(z.enum(AMOUNTS), signedAmount),
  takings: z.record(z.enum(TAKINGS), amount).describe("They add up to amounts.net"),
  taxes: list(z.object({ rate: amount, inclusive: flag(false), amount })),
  best_sellers: list(z.object({ name: text, quantity: integer, amount })),
  unpaid_tabs: list(z.object({ table: text, open: flag(false), amount })),
});

export const reportAnswer = own(
  z.object({
    day: z.iso.date(),
    from: instant,
    to: instant,
    totals: list(totals).describe("One for each currency that the day's orders are in"),
  }),
);

export type ReportAnswer = z.output<typeof reportAnswer>;
