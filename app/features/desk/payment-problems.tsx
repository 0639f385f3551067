import type { ReactElement } from "react";
import { FactList } from "~/ui/fact-list";
import { useTranslate } from "~/ui/messages";
import { DeskConfirm, DeskForm } from "./desk-form";
import type { ProblemCard } from "./payment-problems.server";

export function PaymentProblems({ cards }: { cards: readonly ProblemCard[] }): ReactElement | null {
  const t = useTranslate();
  if (cards.length === 0) return null;
  return (
    <section className="stack" id="payment-problems">
      <h2>{t("desk.paymentProblems")}</h2>
      <div className="desk-grid">
        {cards.map(({ id, title, text, facts, canRetry, mayArrive, warning }) => (
          <article key={id} className="panel desk-card">
            <h3>{title}</h3>
            <p className="notice notice-problem">{text}</p>
            <FactList facts={facts} />
            {mayArrive && <p className="desk-note">{t("desk.refundMayArrive")}</p>}
            {canRetry && (
              <DeskForm className="stack" fields={{ intent: "retry-refund", id }}>
                <button type="submit" className="button button-soft">
                  {t("desk.retryRefund")}
                </button>
              </DeskForm>
            )}
            <DeskConfirm
              label={t("desk.markSettled")}
              look="button"
              warning={warning}
              fields={{ intent: "settle-payment", id }}
            />
          </article>
        ))}
      </div>
    </section>
  );
}
