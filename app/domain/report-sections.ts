import type { DayReport } from "./day-report";
import type { Translate } from "./messages";
import type { Money } from "./money";
import { PAYMENT_METHODS } from "./payment";

export interface ReportRow {
  /** The same in every language and every report, for a spreadsheet to go by. */
  readonly key: string;
  readonly label: string;
  readonly count?: number;
  readonly amount?: Money;
  readonly isSum?: boolean;
}

export interface ReportSection {
  readonly key: string;
  readonly title: string;
  readonly rows: readonly ReportRow[];
}

/** The report as the desk and the command both lay it out. The sales rows add up, from top to bottom. */
export function reportSections(
  t: Translate,
  { counts, amounts, takings, taxes, bestSellers, unpaidTabs }: DayReport,
  rateText: (rate: number) => string = String,
): ReportSection[] {
  const row = (key: keyof typeof amounts, sign = 1): ReportRow => ({
    key,
    label: t(`report.${key}`),
    amount: sign * amounts[key] || 0,
  });
  const ifAny = (key: keyof typeof amounts): ReportRow[] => (amounts[key] === 0 ? [] : [row(key)]);
  const taxRows = (wanted: boolean): ReportRow[] =>
    taxes
      .filter(({ inclusive }) => inclusive === wanted)
      .map(({ rate, amount }) => ({
        key: `tax_${wanted ? "included" : "added"}_${rate}`,
        label: t(wanted ? "report.includedTax" : "report.addedTax", { rate: rateText(rate) }),
        amount,
      }));
  const sections: Record<
    | "counts"
    | "sales"
    | "includedTaxes"
    | "takings"
    | "unpaidTabs"
    | "refunds"
    | "wallets"
    | "bestSellers",
    ReportRow[]
  > = {
    counts: (["orders", "open_orders", "called_off"] as const).map((key) => ({
      key,
      label: t(`report.${key}`),
      count: counts[key],
    })),
    sales: [
      row("gross_sales"),
      row("menu_discounts", -1),
      row("coupons", -1),
      ...ifAny("service_charges"),
      ...taxRows(false),
      row("delivery_fees"),
      row("tips"),
      ...ifAny("rounding"),
      { ...row("total"), isSum: true },
      row("goodwill", -1),
      { ...row("net"), isSum: true },
    ],
    includedTaxes: taxRows(true),
    takings: [
      ...PAYMENT_METHODS.map((key) => ({ key, label: t(`pay.${key}`), amount: takings[key] })),
      { key: "wallet", label: t("wallet.title"), amount: takings.wallet },
      { key: "to_collect", label: t("report.to_collect"), amount: takings.to_collect },
      { key: "unpaid", label: t("report.unpaid"), amount: takings.unpaid },
      { key: "practice", label: t("practice.money"), amount: takings.practice },
    ].filter(({ amount }) => amount > 0),
    unpaidTabs: unpaidTabs.map(({ table, isOpen, amount }, index) => ({
      key: `unpaid_tab_${index + 1}`,
      label: t(isOpen ? "report.openTab" : "report.closedTab", { name: table }),
      amount,
    })),
    refunds: (
      [
        "removed",
        "refunded_online",
        "refunds_pending",
        "returned_to_wallets",
        "cash_handed_back",
      ] as const
    ).map((key) => row(key)),
    wallets: [...ifAny("top_ups"), ...ifAny("cashback")],
    bestSellers: bestSellers.map(({ name, quantity, amount }, index) => ({
      key: `best_seller_${index + 1}`,
      label: name,
      count: quantity,
      amount,
    })),
  };
  return (Object.keys(sections) as (keyof typeof sections)[])
    .map((key) => ({
      key,
      title: t(key === "wallets" ? "wallet.title" : `report.${key}`),
      rows: sections[key],
    }))
    .filter(({ rows }) => rows.length > 0);
}
