import { Link, useRevalidator } from "@remix-run/react";
import { type ReactElement, useEffect } from "react";
import { MINUTE_MS } from "~/domain/duration";
import { PageHead } from "~/kit/form-parts";
import { poll } from "~/ui/listen";
import { useTranslate } from "~/ui/messages";
import { AutoRefresh, DeskProblem } from "./desk-form";
import { deskTabPath } from "./paths";
import { DeskTabCard } from "./tab-card";
import type { TabCard, TablesView } from "./tables.server";
import { useFollowBoard } from "./use-live-board";

export function TablesScreen({
  view: { version, open, closed },
}: {
  view: TablesView;
}): ReactElement {
  const t = useTranslate();
  const { revalidate } = useRevalidator();
  useFollowBoard(version);
  // The tabs grow older by the clock alone.
  useEffect(() => poll(() => navigator.onLine && revalidate(), MINUTE_MS), [revalidate]);
  return (
    <>
      <AutoRefresh seconds={20} />
      <PageHead title={t("desk.tables")} />
      <DeskProblem />
      {open.length === 0 ? (
        <p className="desk-empty">{t("desk.tablesEmpty")}</p>
      ) : (
        <Cards cards={open} />
      )}
      {closed.length > 0 && (
        <details suppressHydrationWarning>
          <summary className="text-button quiet">{t("desk.closedTabs")}</summary>
          <Cards cards={closed} />
        </details>
      )}
    </>
  );
}

function Cards({ cards }: { cards: readonly TabCard[] }): ReactElement {
  const t = useTranslate();
  return (
    <div className="desk-grid desk-tables">
      {cards.map((card) => (
        <DeskTabCard key={card.id} card={card} heading="h2">
          <Link className="button button-soft" to={deskTabPath(card.id)}>
            {t("table.viewBill")}
          </Link>
        </DeskTabCard>
      ))}
    </div>
  );
}
