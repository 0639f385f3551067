import type { ReactElement, ReactNode } from "react";
import { BillLines } from "~/kit/bill";
import { TotalsTable } from "~/kit/totals-table";
import { useTranslate } from "~/ui/messages";
import type { ShareRow, Statement } from "./statement.server";

interface Props {
  readonly statement: Statement;
  /** What the desk can do with each. */
  readonly afterRound?: (id: number) => ReactNode;
  readonly afterShare?: (share: ShareRow) => ReactNode;
}

export function TabStatement({ statement, afterRound, afterShare }: Props): ReactElement {
  const t = useTranslate();
  const { rounds, totals, shares, left } = statement;
  const [paid, held] = [
    shares.filter(({ isHeld }) => !isHeld),
    shares.filter(({ isHeld }) => isHeld),
  ];
  return (
    <section className="panel party-rounds">
      <h2>{t("table.rounds")}</h2>
      {rounds.map(({ id, name, isOwn, when, status, lines }) => (
        <div key={id}>
          <div className="party-head">
            <div>
              <h3>
                <bdi>{name}</bdi>
              </h3>
              {isOwn && <span className="pill">{t("group.you")}</span>}
              <span className="pill pill-quiet">{status}</span>
              {afterRound?.(id)}
            </div>
            <bdi className="hint">{when}</bdi>
          </div>
          <BillLines lines={lines} />
        </div>
      ))}
      <TotalsTable totals={totals} />
      {paid.length > 0 && (
        <>
          <h2>{t("table.payments")}</h2>
          <Shares shares={paid} afterShare={afterShare} />
          <dl className="totals">
            <div className="totals-total">
              <dt>{t("bill.due")}</dt>
              <dd>
                <bdi>{left}</bdi>
              </dd>
            </div>
          </dl>
        </>
      )}
      {held.length > 0 && (
        <div className="party-held">
          <h3>{t("table.beingPaid")}</h3>
          <Shares shares={held} afterShare={afterShare} />
        </div>
      )}
    </section>
  );
}

function Shares({
  shares,
  afterShare,
}: Pick<Props, "afterShare"> & Pick<Statement, "shares">): ReactElement {
  return (
    <ul className="party-payments">
      {shares.map((share) => (
        <li key={share.id}>
          <div>
            <p className="line-text">
              <bdi>{share.name}</bdi> <span className="hint">{share.details}</span>
            </p>
            <bdi className="line-price">{share.amount}</bdi>
          </div>
          {afterShare?.(share)}
        </li>
      ))}
    </ul>
  );
}
