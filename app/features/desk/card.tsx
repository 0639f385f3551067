import { Link } from "@remix-run/react";
import { Clock, Printer, Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { durationText } from "~/edge/language/duration-text";
import { BillLines } from "~/kit/bill";
import type { ControlOf } from "~/kit/use-controls";
import { FactList } from "~/ui/fact-list";
import { SelectField } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { useHydrated } from "~/ui/use-hydrated";
import type { Card } from "./cards.server";
import { DeskConfirm, DeskForm } from "./desk-form";
import { DESK_PATHS } from "./paths";
import { ReasonFields } from "./reason-fields";

export function CardHead({
  card,
  heading: Heading,
}: {
  card: Card;
  heading: "h1" | "h2" | "h3";
}): ReactElement {
  return (
    <div>
      <Heading>
        <bdi>{card.title}</bdi> <span className="pill">{card.way}</span>
      </Heading>
      <p className="hint prose">{card.when}</p>
      {card.promise && <p className="desk-promise">{card.promise}</p>}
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

interface CardProps {
  readonly card: Card;
  readonly heading?: "h1" | "h2" | "h3";
  /** On the order's own page, which neither links to itself nor reloads under a half-typed note. */
  readonly isOwnPage?: boolean;
}

export function DeskCard({ card, heading = "h3", isOwnPage = false }: CardProps): ReactElement {
  const t = useTranslate();
  const takesNote = useHydrated() || isOwnPage;
  const { kind, id, lines, moves, orderLink, undo } = card;
  const fieldsFor = (status: number): Record<string, string | number> => ({
    intent: `move-${kind}`,
    id,
    status,
  });
  const control: ControlOf = (name) => ({
    id: `${kind}-${id}-${name}`,
    name,
    defaultValue: undefined,
    error: undefined,
  });
  const onward = moves.filter(({ warning }) => !warning);
  return (
    <article
      className={card.isNew || card.arrival ? "panel desk-card desk-new" : "panel desk-card"}
    >
      <CardHead card={card} heading={heading} />
      {card.arrival && <p className="desk-note">{card.arrival}</p>}
      {lines.length > 0 && <BillLines lines={lines} />}
      <CardNote card={card} />
      <FactList facts={card.facts} />
      <PracticeNote card={card} />
      {card.payment && <strong>{card.payment}</strong>}
      {card.explanation && <p className="hint">{card.explanation}</p>}
      {onward.map(({ status, label, promise }, position) => (
        <DeskForm key={status} className="stack" fields={fieldsFor(status)}>
          {promise && <PromiseField control={control} {...promise} />}
          <button type="submit" className={position === 0 ? "button" : "button button-soft"}>
            {label}
          </button>
        </DeskForm>
      ))}
      <div className="desk-more">
        {!card.isNew && <span className="quiet">{card.status}</span>}
        {undo !== undefined && (
          <DeskForm fields={{ intent: `undo-${kind}`, id, status: undo }}>
            <button type="submit" className="text-button">
              <Undo2 className="directional" /> {t("desk.undo")}
            </button>
          </DeskForm>
        )}
        {kind === "orders" && (
          <Link className="text-button" to={`${DESK_PATHS.ticket}/${id}`}>
            <Printer /> {t("desk.ticket")}
          </Link>
        )}
        {card.delayFrom !== undefined && (
          <Delay key={card.delayFrom} id={id} from={card.delayFrom} />
        )}
        {card.tabLink && (
          <Link className="text-button" to={card.tabLink}>
            {t("table.bill")}
          </Link>
        )}
        {orderLink && !isOwnPage && (
          <Link className="text-button" to={orderLink.href}>
            {orderLink.label}
          </Link>
        )}
        {moves.map(
          ({ status, label, warning, isEarly, takesReason }) =>
            warning && (
              <DeskConfirm
                key={status}
                label={label}
                warning={warning}
                look={isEarly ? "early" : "link"}
                fields={fieldsFor(status)}
              >
                {takesReason && <ReasonFields of={kind} control={control} takesNote={takesNote} />}
              </DeskConfirm>
            ),
        )}
      </div>
    </article>
  );
}

export function DeskCards({
  cards,
  heading,
}: { cards: readonly Card[] } & Pick<CardProps, "heading">): ReactElement {
  return (
    <>
      {cards.map((card) => (
        <DeskCard key={`${card.kind} ${card.id}`} card={card} heading={heading} />
      ))}
    </>
  );
}

const PROMISE_MINUTES = [5, 10, 15, 20, 30, 45, 60, 90, 120];
const DELAY_MINUTES = [10, 20, 30, 60];

function PromiseField({
  control,
  label,
  minutes,
}: {
  control: ControlOf;
  label: string;
  minutes: number;
}): ReactElement {
  const t = useTranslate();
  const choices = [...new Set([...PROMISE_MINUTES, minutes])].sort((a, b) => a - b);
  return (
    <SelectField
      {...control("minutes")}
      label={label}
      defaultValue={minutes}
      options={choices.map((each) => ({ value: String(each), label: durationText(t, each) }))}
    />
  );
}

function Delay({ id, from }: { id: number; from: string }): ReactElement {
  const t = useTranslate();
  return (
    <details suppressHydrationWarning>
      <summary className="text-button">
        <Clock /> {t("desk.delay")}
      </summary>
      <DeskForm className="desk-choices" fields={{ intent: "delay", id, from }}>
        <p className="hint">{t("desk.delayHint")}</p>
        {DELAY_MINUTES.map((minutes) => (
          <button
            key={minutes}
            type="submit"
            className="button button-soft"
            name="minutes"
            value={minutes}
          >
            {durationText(t, minutes)}
          </button>
        ))}
      </DeskForm>
    </details>
  );
}
