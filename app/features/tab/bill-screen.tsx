import { Form, Link } from "@remix-run/react";
import { ConciergeBell, Plus, ReceiptText, Users } from "lucide-react";
import type { ReactElement } from "react";
import { type FormAnswer, problemsIn } from "~/kit/form-answer";
import { Confirm, SubmitButton } from "~/kit/form-parts";
import { EmptyState } from "~/ui/empty-state";
import { ErrorSummary } from "~/ui/error-summary";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { PrintButton } from "~/ui/print-button";
import { ScreenStyles } from "~/ui/screen-styles";
import { InvitationPanel, RemoveMember } from "../invitation/invitation";
import css from "../invitation/party.css?inline";
import { RefreshLink, useLiveStatus } from "../order/live-status";
import billCss from "./bill.css?inline";
import type { BillPage, TabView } from "./bill.server";
import { PartChoices } from "./part-choices";
import { TabStatement } from "./statement";

export function BillScreen({
  view: { tab, paths, wasRemoved },
  answer,
}: {
  view: BillPage;
  answer: FormAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  useLiveStatus(tab?.mark ?? "", paths.bill);
  if (!tab)
    return (
      <EmptyState
        heading="h1"
        icon={<ReceiptText />}
        title={t(wasRemoved ? "table.removedTitle" : "table.noneTitle")}
        text={t(wasRemoved ? "table.removedText" : "table.noneText")}
      >
        <Link className="button" to={paths.menu}>
          {t("common.browseMenu")}
        </Link>
      </EmptyState>
    );
  const { state, parts, held } = tab;
  const isOpen = state === "owing" || state === "paid";
  return (
    <div className="page page-split bill-page">
      <ScreenStyles css={css + billCss} />
      <div className="page-head">
        <h1>{tab.heading}</h1>
        <p className="quiet">{tab.names}</p>
        <ErrorSummary problems={problemsIn(answer)} attempt={answer} />
      </div>
      <div className="side-panel no-print">
        <p className="party-owed" role="status">
          {t("bill.due")} <bdi>{tab.statement.left}</bdi>
        </p>
        {state !== "owing" && (
          <Notice tone={state === "closedUnpaid" ? "problem" : "info"}>
            {t(`table.${state}Text`)}
          </Notice>
        )}
        {tab.beingPaid && <Notice>{tab.beingPaid}</Notice>}
        {held && <HeldShare held={held} />}
        {parts && <PartChoices parts={parts} path={paths.pay} />}
      </div>
      <div className="stack">
        {isOpen && <Calls calls={tab.calls} />}
        {isOpen && (
          <InvitationPanel
            view={tab.invitation}
            title={t("table.invite")}
            text={t("table.inviteText")}
            isOpen={tab.isAlone}
            isHost={tab.isHost}
          />
        )}
        <TabStatement statement={tab.statement} />
        {isOpen ? (
          <Link className="button button-soft no-print" to={paths.menu}>
            <Plus /> {t("table.orderMore")}
          </Link>
        ) : (
          <PrintButton className="button button-soft" />
        )}
        {isOpen && tab.guests.length > 0 && (
          <details className="panel party-panel no-print" suppressHydrationWarning>
            <summary>
              <Users /> {t("table.guests")}
            </summary>
            {tab.guests.map(({ id, name }) => (
              <RemoveMember key={id} id={id} name={name} text={t("table.removeText")} />
            ))}
          </details>
        )}
        <Form method="post" className="party-foot party-aside no-print">
          <RefreshLink href={paths.bill} />
          <Confirm label={t("plan.leaveTable")} intent="leave-tab" action={t("plan.leaveTable")}>
            {t("table.leavingText")}
          </Confirm>
        </Form>
      </div>
    </div>
  );
}

function HeldShare({ held }: { held: NonNullable<TabView["held"]> }): ReactElement {
  const t = useTranslate();
  return (
    <Form method="post" className="stack" replace>
      <input type="hidden" name="share" value={held.id} />
      <Notice>{held.text}</Notice>
      {held.isOnline && <SubmitButton intent="pay-share">{t("order.payNow")}</SubmitButton>}
      <SubmitButton intent="release-share" className="button button-soft">
        {t("table.release")}
      </SubmitButton>
    </Form>
  );
}

function Calls({ calls }: Pick<TabView, "calls">): ReactElement {
  const t = useTranslate();
  return (
    <Form method="post" className="stack no-print" replace preventScrollReset>
      {calls.map(({ call, made }) => made && <Notice key={call}>{made}</Notice>)}
      <div className="party-pair">
        {calls.map(
          ({ call, canRing }) =>
            canRing && (
              <SubmitButton key={call} intent={`call-${call}`} className="button button-soft">
                {call === "bill" ? <ReceiptText /> : <ConciergeBell />} {t(`table.call_${call}`)}
              </SubmitButton>
            ),
        )}
      </div>
    </Form>
  );
}
