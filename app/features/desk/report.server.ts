import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { formatMoney, formatPercent } from "~/domain/money-format";
import { reportSections } from "~/domain/report-sections";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { moneyFormat } from "~/edge/language/formats.server";
import { instantLabel } from "~/kit/time-labels.server";
import type { ClosedDay } from "~/v5/read/report";
import { fromDesk, requireBranch, requireDesk } from "./guards.server";
import { type DayChoice, dayChoice, dayIn } from "./lists.server";

export interface ReportView {
  readonly shown: DayChoice;
  /** From when to when, with the dates, since it is printed. */
  readonly span: string;
  /** Says that the figures can still change, while they can. */
  readonly caution: string;
  readonly sections: readonly {
    key: string;
    title: string;
    rows: readonly { key: string; label: string; value: string; isSum: boolean }[];
  }[];
}

export async function loadReport({ context }: LoaderFunctionArgs): Promise<ReportView> {
  const { venue } = await requireBranch(context, "report");
  return reportView(
    context,
    venue,
    await fromDesk(context, requireDesk(context).report(dayIn(context.pageUrl))),
  );
}

export function reportView(
  context: RequestContext,
  venue: Pick<Venue, "timeZone">,
  { day, from, to, reports }: ClosedDay,
): ReportView {
  const { t, language } = context;
  const sections = reports.flatMap((report) => {
    const money = moneyFormat(report.currency, language);
    return reportSections(t, report, (rate) => formatPercent(rate, money)).map(
      ({ key, title, rows }) => ({
        key: `${report.currency.code} ${key}`,
        title,
        rows: rows.map(({ key: rowKey, label, count, amount, isSum = false }) => ({
          key: rowKey,
          label: amount !== undefined && count ? `${count} × ${label}` : label,
          value: amount === undefined ? String(count) : formatMoney(amount, money),
          isSum,
        })),
      }),
    );
  });
  return {
    shown: dayChoice(context, venue, day),
    span: [from, to]
      .map((instant) => instantLabel(context, venue, instant, "fullDateAndTime"))
      .join(" – "),
    caution: reports.some(({ counts }) => counts.open_orders > 0) ? t("desk.reportOpen") : "",
    sections,
  };
}
