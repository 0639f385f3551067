import { useOutletContext } from "@remix-run/react";
import type { ReactElement } from "react";
import { Bill } from "~/kit/bill";
import { BackLink } from "~/ui/back-link";
import { FactList } from "~/ui/fact-list";
import { useTranslate } from "~/ui/messages";
import { PrintButton } from "~/ui/print-button";
import type { BoardView } from "./board.server";
import { CardHead, CardNote, PracticeNote } from "./card";
import { DESK_PATHS } from "./paths";
import type { TicketView } from "./ticket.server";

/** It prints on an 80 mm roll, or on any wider paper. */
export function TicketScreen({ view: { card, bill } }: { view: TicketView }): ReactElement {
  const t = useTranslate();

  return (
    <div className="stack ticket">
      <BackLink to={DESK_PATHS.board} label={t("desk.board")} />
      <article className="panel desk-card">
        <p>{useOutletContext<BoardView>().name}</p>
        <CardHead card={card} heading="h1" />
        <CardNote card={card} />
        <Bill bill={bill} />
        <PracticeNote card={card} />
        <strong>{card.payment || card.status}</strong>
        <FactList facts={card.facts} />
      </article>
      <PrintButton className="button" />
    </div>
  );
}
