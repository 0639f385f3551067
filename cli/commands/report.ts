import type { DayReport } from "~/domain/day-report";
import { isoInZone } from "~/domain/hours";
import { type Money, toDecimalText } from "~/domain/money";
import { reportSections } from "~/domain/report-sections";
import { DEFAULT_TIME_ZONE } from "~/domain/time-zone";
import { asText, csvHeader, csvRows } from "~/exporting/csv";
import { reportAnswer } from "~/v5/contract/report";
import { type ClosedDay, readReport } from "~/v5/read/report";
import { defineCommand, requireDate, TEXT } from "../command";
import { inEnglish } from "../english";
import { REMOTE_HELP, REMOTE_OPTIONS, withShop } from "../shop/connect";
import { callOperator } from "../shop/operator";
import { oneLine, printTable } from "../terminal";
import { requirePublished } from "../venues/publish";

const HELP = `Usage: sufra report <venue> [options]

Adds up one trading day: sales, discounts, tax by rate, fees, tips, refunds, takings by
payment method and best sellers. A day follows each branch's shifts, so a night that runs
past midnight is one day. An order counts on the day that it is wanted for.

  --day <date>        The day, as YYYY-MM-DD. By default it is the one that is running
  --branch <id>       Only this branch
  --csv               For a spreadsheet
${REMOTE_HELP}

Example:
  sufra report my-cafe --day 2027-03-01 --csv > report.csv`;

export const command = defineCommand({
  help: HELP,
  takes: "the venue",
  options: { ...REMOTE_OPTIONS, day: TEXT, branch: TEXT, csv: { type: "boolean" } },
  async run(business, flags) {
    const { day, branch } = flags;
    requireDate("day", day);
    await withShop(flags, async (shop) => {
      const { venue } = await requirePublished(shop, business);
      const query = new URLSearchParams({
        business,
        ...(day && { day }),
        ...(branch && { branch }),
      });
      const closed = readReport(await callOperator(shop, `report?${query}`, reportAnswer));
      if (flags.csv) process.stdout.write(toCsv(closed));
      else print(closed, business, branch, String(venue.time_zone ?? DEFAULT_TIME_ZONE));
    });
  },
});

function decimal(amount: Money | undefined, { currency }: DayReport): string {
  return amount === undefined ? "" : toDecimalText(amount, currency);
}

function toCsv({ day, reports }: ClosedDay): string {
  const rows = reports.flatMap((report) =>
    reportSections(inEnglish, report).flatMap((section) =>
      section.rows.map(({ key, label, count, amount }) => [
        day,
        section.key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
        key,
        asText(label),
        count,
        decimal(amount, report),
        report.currency.code,
      ]),
    ),
  );
  return (
    csvHeader(["day", "section", "figure", "name", "count", "amount", "currency"]) + csvRows(rows)
  );
}

function print(
  { day, from, to, reports }: ClosedDay,
  business: string,
  branch: string | undefined,
  timeZone: string,
): void {
  const clock = (instant: number): string =>
    isoInZone(instant, timeZone).slice(0, 16).replace("T", " ");
  console.log(
    oneLine(`${branch ?? business}, ${day} (from ${clock(from)} to ${clock(to)}, ${timeZone})`),
  );
  for (const report of reports) {
    const rows = reportSections(inEnglish, report).flatMap(({ title, rows: figures }) => [
      [""],
      [title],
      ...figures.map(({ label, count, amount }) =>
        amount === undefined
          ? [`  ${label}`, String(count).padStart(12)]
          : [
              `  ${count ? `${count} × ` : ""}${label}`,
              decimal(amount, report).padStart(12),
              report.currency.code,
            ],
      ),
    ]);
    printTable([["", "", ""], ...rows.slice(1)]);
  }
  console.log(
    `\nThese are the orders of: sufra orders ${business} --day ${day}${branch ? ` --branch ${branch}` : ""} --csv`,
  );
}
