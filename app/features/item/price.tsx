import type { ReactElement, ReactNode } from "react";
import type { Money } from "~/domain/money";
import { formatMoney, type MoneyFormat } from "~/domain/money-format";

interface Props {
  readonly now: Money;
  readonly before: Money;
  readonly money: MoneyFormat;
  /** For an item sold by weight. */
  readonly unit: string;
  readonly lead?: ReactNode;
  readonly trail?: string | undefined;
  /** Said before the old price, since a screen reader passes over a strike-through. */
  readonly was: string;
}

export function Price({ now, before, money, unit, lead, trail, was }: Props): ReactElement {
  return (
    <p className={now < before ? "price price-reduced" : "price"}>
      {lead && <small>{lead} </small>}
      <bdi>{formatMoney(now, money)}</bdi>
      {unit && <small> / {unit}</small>}
      {trail && <small> {trail}</small>}
      {now < before && (
        <s>
          <span className="unseen">{was} </span>
          <bdi>{formatMoney(before, money)}</bdi>
        </s>
      )}
    </p>
  );
}
