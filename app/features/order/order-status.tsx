import { Form } from "@remix-run/react";
import { BellRing, ReceiptText, UserPlus } from "lucide-react";
import type { ReactElement } from "react";
import { SubmitButton } from "~/kit/form-parts";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { RefreshLink, useLiveStatus } from "./live-status";
import type { OrderView } from "./order.server";
import { StatusHead } from "./status-head";
import { Timeline } from "./timeline";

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
            <BellRing /> {t(view.arrival ? "order.ringAgain" : "order.imHere")}
          </SubmitButton>
        </Form>
      )}
      {view.hasBill && (
        <Form className="stack no-print" method="post" action={refreshPath}>
          <SubmitButton intent="open-bill">
            <ReceiptText /> {t("table.viewBill")}
          </SubmitButton>
          {view.canInvite && (
            <SubmitButton intent="open-invitation" className="button button-soft">
              <UserPlus /> {t("table.invite")}
            </SubmitButton>
          )}
        </Form>
      )}
      {moneyNotes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      {steps.length > 0 && (
        <Timeline steps={steps}>{mark && <RefreshLink href={refreshPath} />}</Timeline>
      )}
    </>
  );
}
