import { Form } from "@remix-run/react";
import type { ReactElement } from "react";
import { LIMITS } from "~/domain/limits";
import { Checkbox } from "~/ui/checkbox";
import { NameField, PhoneField } from "~/ui/contact-fields";
import { Field } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { PasscodeField, ResendButton } from "../auth/passcode-field";
import { type Control, controlsOf, type FormAnswer } from "../forms/answer";
import { PageHead } from "../forms/page-head";
import { SubmitButton } from "../forms/submit-button";
import { useVenue } from "../shell/use-shell";
import type { ProfileView } from "./profile.server";

interface PartProps {
  readonly view: ProfileView;
  readonly control: (name: string) => Control;
}

export function ProfileScreen({
  view,
  answer,
}: {
  view: ProfileView;
  answer: FormAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  const { paths } = useVenue();
  const control = controlsOf(answer, view.saved);
  const name = <NameField {...control("name")} label={t("contact.name")} />;
  if (view.isFirstVisit) {
    return (
      <Form className="page page-narrow page-form" method="post" noValidate>
        <PageHead title={t("profile.welcome")} answer={answer} />
        {name}
        <SubmitButton intent="save-profile">{t("profile.continue")}</SubmitButton>
      </Form>
    );
  }
  return (
    <div className="page page-narrow">
      <PageHead title={t("profile.title")} back={paths.account} answer={answer} />
      <Form className="panel" method="post" noValidate>
        {name}
        <Field
          {...control("email")}
          label={t("profile.email")}
          type="email"
          autoComplete="email"
          dir="ltr"
          maxLength={LIMITS.email}
        />
        <SubmitButton intent="save-profile">{t("profile.save")}</SubmitButton>
      </Form>
      {view.usesPasswords ? (
        <PasswordForm view={view} control={control} />
      ) : (
        <PhoneForm view={view} control={control} />
      )}
      <details
        className="confirm"
        open={answer?.typed.intent === "delete-account"}
        suppressHydrationWarning
      >
        <summary className="text-button">{t("profile.delete")}</summary>
        <Form className="panel" method="post">
          <p>{t("profile.deleteText")}</p>
          {view.balance && (
            <Checkbox name="forfeit" error={control("forfeit").error}>
              {t("profile.forfeit", { amount: view.balance })}
            </Checkbox>
          )}
          <Checkbox name="confirm" error={control("confirm").error}>
            {t("profile.confirmDelete")}
          </Checkbox>
          <SubmitButton intent="delete-account" className="button button-danger">
            {t("profile.deleteNow")}
          </SubmitButton>
        </Form>
      </details>
    </div>
  );
}

function PhoneForm({ view: { passcode }, control }: PartProps): ReactElement {
  const t = useTranslate();
  return (
    <Form id="new-phone" className="panel" method="post" noValidate>
      {passcode ? (
        <>
          <PasscodeField view={passcode} control={control("passcode")} />
          <SubmitButton intent="verify-passcode">{t("profile.confirmPhone")}</SubmitButton>
          <div className="link-pair">
            <ResendButton view={passcode} />
            <SubmitButton intent="keep-phone" className="text-button">
              {t("profile.keepPhone")}
            </SubmitButton>
          </div>
        </>
      ) : (
        <>
          <PhoneField
            {...control("phone")}
            label={t("contact.phone")}
            hint={t("profile.phoneHint")}
            required
          />
          <SubmitButton intent="change-phone" className="button button-soft">
            {t("login.changeNumber")}
          </SubmitButton>
        </>
      )}
    </Form>
  );
}

function PasswordForm({ view, control }: PartProps): ReactElement {
  const t = useTranslate();
  return (
    <Form className="panel" method="post" noValidate>
      {view.hasPassword && (
        <Field
          {...control("password")}
          label={t("profile.currentPassword")}
          required
          type="password"
          autoComplete="current-password"
        />
      )}
      <Field
        {...control("newPassword")}
        label={t("profile.newPassword")}
        hint={t("login.passwordHint", { minimum: LIMITS.passwordMin })}
        required
        type="password"
        autoComplete="new-password"
      />
      <SubmitButton intent="change-password" className="button button-soft">
        {t("profile.changePassword")}
      </SubmitButton>
    </Form>
  );
}
