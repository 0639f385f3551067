import { Form } from "@remix-run/react";
import { Car } from "lucide-react";
import type { ReactElement } from "react";
import { SubmitButton } from "~/kit/form-parts";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { RefreshLink, useLiveStatus } from "./live-status";
import type { OrderView } from "./order.server";
import { StatusHead } from "./status-head";

export function OrderStatus({
  view,
  refreshPath,
}: {
  view: OrderView;
  refreshPath: string;
}): ReactElement {
  const t = useTranslate();
  const { steps, moneyNotes, mark } = view;
  useLiveStatus(mark, view.links.order);
  const current = steps.filter(({ at }) => at).length - 1;
  return (
    <>
      <StatusHead {...view} />
      {view.wasPlacedEarlier && <Notice tone="problem">{t("order.placedEarlier")}</Notice>}
      {view.news && <Notice tone="problem">{view.news}</Notice>}
      {view.amendments && (
        <Notice>
          {t("update.amended")}{" "}
          {view.amendments.entries[view.amendments.entries.length - 1]?.explanation}
        </Notice>
      )}
      {view.arrival && <Notice>{view.arrival}</Notice>}
      {view.canSayArrived && (
        <Form
          className="stack no-print"
          method="post"
          action={refreshPath}
          replace
          preventScrollReset
        >
          <SubmitButton intent="arrive" className={view.arrival ? "button button-soft" : "button"}>
            <Car /> {t(view.arrival ? "order.ringAgain" : "order.imHere")}
          </SubmitButton>
        </Form>
      )}
      {moneyNotes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      {steps.length > 0 && (
        <section className="panel no-print">
          <ol className="timeline" aria-label={t("order.progress")}>
            {steps.map(({ label, at }, position) => (
              <li
                key={label}
                className={at ? "reached" : undefined}
                aria-current={position === current ? "step" : undefined}
              >
                {label} <bdi className="hint">{at}</bdi>
              </li>
            ))}
          </ol>
          {mark && <RefreshLink href={refreshPath} />}
        </section>
      )}
    </>
  );
}
