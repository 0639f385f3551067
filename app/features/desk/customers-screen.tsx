import { Form } from "@remix-run/react";
import type { ReactElement } from "react";
import { sentIn } from "~/kit/form-answer";
import { PageHead, SubmitButton } from "~/kit/form-parts";
import { useControls } from "~/kit/use-controls";
import { PhoneField } from "~/ui/contact-fields";
import { CopyButton } from "~/ui/copy-button";
import { FactList } from "~/ui/fact-list";
import { Field } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import type { AccountCard, CustomersAnswer } from "./customers.server";
import { DeskConfirm, DeskForm } from "./desk-form";

export function CustomersScreen({ answer }: { answer: CustomersAnswer | undefined }): ReactElement {
  const t = useTranslate();
  const control = useControls(answer);
  const phone = sentIn(answer, "phone");
  return (
    <div className="page page-narrow">
      <PageHead title={t("desk.customers")} answer={answer} control={control}>
        <p className="quiet">{t("desk.customersHint")}</p>
      </PageHead>
      <Form className="stack" method="post" noValidate replace>
        <PhoneField {...control("phone")} label={t("contact.phone")} autoComplete="off" required />
        <SubmitButton intent="find-customer" className="button button-soft">
          {t("desk.find")}
        </SubmitButton>
      </Form>
      {answer?.accounts?.length === 0 && (
        <p className="desk-empty" role="status">
          {t("desk.noAccount")}
        </p>
      )}
      {answer?.accounts?.map((account) => (
        <Account key={account.id} account={account} phone={phone} />
      ))}
    </div>
  );
}

function Account({ account, phone }: { account: AccountCard; phone: string }): ReactElement {
  const t = useTranslate();
  const { id, facts, needsNoHelp, hasLostPhone, opensByPassword, waitingLink, resetLink } = account;
  return (
    <article className="panel desk-card">
      <FactList facts={facts} />
      {hasLostPhone && (
        <Notice>{t(opensByPassword ? "desk.phoneLost" : "desk.phoneLostPasscodes")}</Notice>
      )}
      {needsNoHelp && <Notice>{t("desk.usesPasscode")}</Notice>}
      {resetLink && (
        <ResetLink
          key={resetLink}
          link={resetLink}
          hint={t(hasLostPhone ? "desk.sendElsewhere" : "desk.sendToNumber")}
        />
      )}
      {!needsNoHelp && !resetLink && (
        <DeskForm
          className="stack"
          fields={{ intent: "make-reset-link", id, phone, replaces: waitingLink?.expiresAt ?? "" }}
        >
          {waitingLink && (
            <Notice>{t("desk.resetLinkWaiting", { time: waitingLink.until })}</Notice>
          )}
          <p className="hint">{t(hasLostPhone ? "desk.resetCheckLost" : "desk.resetCheck")}</p>
          <button type="submit" className="button">
            {t("desk.makeResetLink")}
          </button>
        </DeskForm>
      )}
      {!needsNoHelp && !hasLostPhone && (
        <DeskConfirm
          label={t("desk.freeNumber")}
          look="button"
          warning={t("desk.releaseWarning")}
          fields={{ intent: "release-phone", id, phone }}
        />
      )}
    </article>
  );
}

function ResetLink({ link, hint }: { link: string; hint: string }): ReactElement {
  const t = useTranslate();
  return (
    <>
      <Field
        id="reset-link"
        label={t("desk.resetLink")}
        hint={hint}
        defaultValue={link}
        dir="ltr"
        multiline
        rows={5}
        required
        readOnly
        autoFocus
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <CopyButton link={link} linkId="reset-link" className="button" />
    </>
  );
}
