import { Link, useActionData } from "@remix-run/react";
import type { ReactElement } from "react";
import type { FormAnswer } from "~/kit/form-answer";
import { LostForm } from "~/kit/lost-form";
import { type ControlOf, useControls } from "~/kit/use-controls";
import { BackLink } from "~/ui/back-link";
import { SelectField } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { PrintButton } from "~/ui/print-button";
import { ScreenStyles } from "~/ui/screen-styles";
import css from "../invitation/party.css?inline";
import { TabStatement } from "../tab/statement";
import type { ShareRow } from "../tab/statement.server";
import { DeskConfirm, DeskForm, DeskProblem } from "./desk-form";
import { DESK_PATHS, deskOrderPath } from "./paths";
import { RecordPayment } from "./record-payment";
import { DeskTabCard } from "./tab-card";
import type { DeskTabView } from "./tables.server";
import { useFollowBoard } from "./use-live-board";

export function DeskTabScreen({ view }: { view: DeskTabView }): ReactElement {
  const t = useTranslate();
  const { card, statement } = view;
  const { id, state } = card;
  const result = useActionData() as FormAnswer | LostForm | undefined;
  const control = useControls(result instanceof LostForm ? undefined : result);
  useFollowBoard(view.version);
  const isOpen = state === "open" || state === "paid";
  return (
    <div className="page desk-order">
      <ScreenStyles css={css} />
      <div className="page-head">
        <BackLink to={DESK_PATHS.tables} label={t("desk.tables")} />
        <DeskProblem />
      </div>
      <div className="stack">
        <DeskTabCard card={card} heading="h1">
          {state === "closedUnpaid" && (
            <DeskForm className="stack no-print" fields={{ intent: "reopen-tab", id }}>
              <button type="submit" className="button button-soft">
                {t("desk.reopenTab")}
              </button>
            </DeskForm>
          )}
        </DeskTabCard>
        {isOpen && (
          <RecordPayment key={id} view={view} control={control} isRefused={Boolean(result)} />
        )}
        {isOpen && <Arrange view={view} control={control} />}
      </div>
      <div className="stack">
        <TabStatement
          statement={statement}
          afterRound={(orderId) => (
            <Link className="text-button inline no-print" to={deskOrderPath(orderId)}>
              {t("common.details")}
            </Link>
          )}
          afterShare={(share) => <ShareActions id={id} share={share} />}
        />
        <PrintButton className="button button-soft" />
      </div>
    </div>
  );
}

function Arrange({ view, control }: { view: DeskTabView; control: ControlOf }): ReactElement {
  const t = useTranslate();
  const {
    card: { id },
    tables,
    otherTabs,
    unpaid,
    statement,
  } = view;
  return (
    <section className="panel desk-arrange no-print">
      {tables.length > 0 && (
        <DeskConfirm
          label={t("desk.moveTab")}
          warning={t("desk.moveTabHint")}
          look="early"
          fields={{ intent: "move-tab", id }}
        >
          <SelectField
            {...control("table")}
            label={t("checkout.table")}
            prompt={t("desk.chooseOne")}
            options={tables}
          />
        </DeskConfirm>
      )}
      {otherTabs.length > 0 && (
        <DeskConfirm
          label={t("desk.mergeTab")}
          warning={t("desk.mergeTabHint")}
          look="early"
          fields={{ intent: "merge-tab", id }}
        >
          <SelectField
            {...control("into")}
            label={t("desk.mergeInto")}
            prompt={t("desk.chooseOne")}
            options={otherTabs}
          />
        </DeskConfirm>
      )}
      {unpaid > 0 && (
        <DeskConfirm
          key={unpaid}
          label={t("desk.closeUnpaid")}
          warning={t("desk.closeUnpaidWarning", { amount: statement.left })}
          fields={{ intent: "close-tab", id, unpaid }}
        />
      )}
    </section>
  );
}

function ShareActions({ id, share }: { id: number; share: ShareRow }): ReactElement | null {
  const t = useTranslate();
  if (!share.isHeld && !share.canUndo) return null;
  const step = share.isHeld ? "release" : "undo";
  return (
    <section className="no-print">
      <DeskConfirm
        label={t(`desk.${step}Share`)}
        warning={t(`desk.${step}ShareWarning`)}
        look="button"
        fields={{ intent: share.isHeld ? "release-share" : "undo-payment", id, share: share.id }}
      />
    </section>
  );
}
