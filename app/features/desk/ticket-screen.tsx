import { useOutletContext } from "@remix-run/react";
import type { ReactElement } from "react";
import { Bill } from "~/kit/bill";
import { BackLink } from "~/ui/back-link";
import { FactList } from "~/ui/fact-list";
import { useTranslate } from "~/ui/messages";
import { PrintButton } from "~/ui/print-button";
import { Amendments } from "../order/amendments";
import { TaxDocuments } from "../order/invoice";
import type { BoardView } from "./board.server";
import { CardHead, CardNote, PracticeNote } from "./card";
import { AutoRefresh } from "./desk-form";
import { DESK_PATHS } from "./paths";
import type { TicketView } from "./ticket.server";
import { useFollowBoard } from "./use-live-board";

/** It prints on an 80 mm roll, or on any wider paper. */
export function TicketScreen({ view }: { view: TicketView }): ReactElement {
  const t = useTranslate();
  const { card, bill, amendments } = view;
  useFollowBoard(view.version);
  return (
    <div className="stack ticket">
      <AutoRefresh seconds={20} />
      <BackLink to={DESK_PATHS.board} label={t("desk.board")} />
      <article className="panel desk-card">
        <p>{useOutletContext<BoardView>().name}</p>
        <CardHead card={card} heading="h1" />
        {view.isCalledOff && (
          <p className="desk-note" role="status">
            {card.status} <span className="hint">{card.explanation}</span>
          </p>
        )}
        {card.arrival && <p className="desk-note">{card.arrival}</p>}
        <CardNote card={card} />
        <Bill bill={bill} />
        {amendments && <Amendments view={amendments} />}
        <PracticeNote card={card} />
        {card.payment && <strong>{card.payment}</strong>}
        <FactList facts={card.facts} />
      </article>
      {view.invoice.length > 0 && (
        // Closed, it is left off the kitchen's paper.
        <details>
          <summary className="text-button no-print">{t("invoice.title")}</summary>
          <div className="stack">
            <TaxDocuments copies={view.invoice} />
          </div>
        </details>
      )}
      <PrintButton className="button" />
    </div>
  );
}
