import type { ReactElement, ReactNode } from "react";
import { FactList } from "~/ui/fact-list";
import { useTranslate } from "~/ui/messages";
import { DeskForm } from "./desk-form";
import type { TabCard } from "./tables.server";

export function DeskTabCard({
  card,
  heading: Heading,
  children,
}: {
  card: TabCard;
  heading: "h1" | "h2";
  children?: ReactNode;
}): ReactElement {
  const t = useTranslate();
  const { id, state, calls, toCollect } = card;
  const isCalling = calls.length + toCollect.length > 0;
  return (
    <article
      className={
        isCalling || state === "closedUnpaid" ? "panel desk-card desk-new" : "panel desk-card"
      }
    >
      <div>
        <Heading>
          <bdi>{card.title}</bdi> <span className="pill">{t(`desk.tab_${state}`)}</span>
        </Heading>
        <p>{card.names}</p>
        <p className="hint">{card.age}</p>
      </div>
      {calls.map(({ call, text }) => (
        <DeskForm
          key={call}
          className="desk-note desk-call no-print"
          fields={{ intent: "answer-call", id, call }}
        >
          <span>{text}</span>
          <button type="submit" className="button">
            {t("desk.callAnswered")}
          </button>
        </DeskForm>
      ))}
      {toCollect.map((share) => (
        <DeskForm
          key={share.id}
          className="desk-note desk-choices no-print"
          fields={{ intent: "collect-share", id, share: share.id }}
        >
          <p className="desk-wide">
            {t("desk.wantsToPay", { name: share.name, amount: share.gross })}
          </p>
          <MethodButtons usual={share.method} />
        </DeskForm>
      ))}
      <FactList facts={card.figures} />
      {state === "paid" && (
        <DeskForm className="stack no-print" fields={{ intent: "close-tab", id, unpaid: 0 }}>
          <button type="submit" className="button">
            {t("desk.closeTab")}
          </button>
        </DeskForm>
      )}
      {children}
    </article>
  );
}

/** The one that the guest has named stands out. */
export function MethodButtons({ usual }: { usual?: string }): ReactElement {
  const t = useTranslate();
  return (
    <>
      {(["cash", "card"] as const).map((method) => (
        <button
          key={method}
          type="submit"
          className={usual && usual !== method ? "button button-soft" : "button"}
          name="method"
          value={method}
        >
          {t(`desk.paid_${method}`)}
        </button>
      ))}
    </>
  );
}
