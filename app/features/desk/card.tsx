import { Link } from "@remix-run/react";
import { Printer } from "lucide-react";
import type { ReactElement } from "react";
import { BillLines } from "~/kit/bill";
import { FactList } from "~/ui/fact-list";
import { useTranslate } from "~/ui/messages";
import type { Card } from "./cards.server";
import { DeskConfirm, DeskForm } from "./desk-form";
import { DESK_PATHS } from "./paths";

export function CardHead({
  card,
  heading: Heading,
}: {
  card: Card;
  heading: "h1" | "h3";
}): ReactElement {
  return (
    <div>
      <Heading>
        <bdi>{card.title}</bdi> <span className="pill">{card.way}</span>
      </Heading>
      <p className="hint prose">{card.when}</p>
    </div>
  );
}

export function CardNote({ card: { note } }: { card: Card }): ReactElement | null {
  return note ? (
    <p className="desk-note prose" dir="auto">
      {note}
    </p>
  ) : null;
}

export function PracticeNote({ card: { practice } }: { card: Card }): ReactElement | null {
  return practice ? <p className="desk-note">{practice}</p> : null;
}

export function DeskCard({ card }: { card: Card }): ReactElement {
  const t = useTranslate();
  const { kind, id, lines, moves } = card;
  const fieldsFor = (status: number): Record<string, string | number> => ({
    intent: `move-${kind}`,
    id,
    status,
  });
  const onward = moves.filter(({ warning }) => !warning);
  return (
    <article className={card.isNew ? "panel desk-card desk-new" : "panel desk-card"}>
      <CardHead card={card} heading="h3" />
      {lines.length > 0 && <BillLines lines={lines} />}
      <CardNote card={card} />
      <FactList facts={card.facts} />
      <PracticeNote card={card} />
      {card.payment && <strong>{card.payment}</strong>}
      {onward.map(({ status, label }, position) => (
        <DeskForm key={status} className="stack" fields={fieldsFor(status)}>
          <button type="submit" className={position === 0 ? "button" : "button button-soft"}>
            {label}
          </button>
        </DeskForm>
      ))}
      <div className="desk-more">
        {!card.isNew && <span className="quiet">{card.status}</span>}
        {kind === "orders" && (
          <Link className="text-button" to={`${DESK_PATHS.ticket}/${id}`}>
            <Printer /> {t("desk.ticket")}
          </Link>
        )}
        {moves.map(
          ({ status, label, warning }) =>
            warning && (
              <DeskConfirm
                key={status}
                label={label}
                warning={warning}
                fields={fieldsFor(status)}
              />
            ),
        )}
      </div>
    </article>
  );
}
