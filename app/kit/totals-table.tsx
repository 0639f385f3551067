import type { ReactElement } from "react";
import { useTranslate } from "~/ui/messages";

export interface TotalsRow {
  readonly label: string;
  readonly amount: string;
  /** Explains the total, as an included tax does, and is not added to it. */
  readonly followsTotal?: boolean;
}

export interface TotalsView {
  readonly subtotal: string;
  readonly rows: readonly TotalsRow[];
  readonly total: string;
}

const ANNOUNCED = { "aria-live": "polite", "aria-atomic": true } as const;

interface TotalsProps {
  readonly totals: TotalsView;
  /** The cart has changed, and the server has not yet worked the rows out again. */
  readonly isProvisional?: boolean;
}

export function TotalsTable({ totals, isProvisional }: TotalsProps): ReactElement {
  const t = useTranslate();
  const parts = totals.rows.filter((row) => !row.followsTotal);
  const row = ({ label, amount }: TotalsRow, className?: string): ReactElement => (
    <div key={label} className={className} {...(className === "totals-total" && ANNOUNCED)}>
      <dt>{label}</dt>
      <dd>
        <bdi>{amount}</bdi>
      </dd>
    </div>
  );
  return (
    <dl className="totals" aria-busy={isProvisional && totals.rows.length > 0}>
      {parts.length > 0 && row({ label: t("cart.subtotal"), amount: totals.subtotal })}
      {parts.map((each) => row(each))}
      {row({ label: t("cart.total"), amount: totals.total }, "totals-total")}
      {totals.rows.filter((each) => each.followsTotal).map((each) => row(each, "hint"))}
    </dl>
  );
}
