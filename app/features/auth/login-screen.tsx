import { Form, Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { LIMITS } from "~/domain/limits";
import type { FormAnswer } from "~/kit/form-answer";
import { PageHead, SubmitButton } from "~/kit/form-parts";
import { useErasedDraft } from "~/kit/tab-draft";
import type { ControlOf } from "~/kit/use-controls";
import { useControls } from "~/kit/use-controls";
import { NameField, PhoneField } from "~/ui/contact-fields";
import { Field } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import type { LoginView } from "./login.server";
import { PasscodeField, ResendButton } from "./passcode-field";

interface StepProps {
  readonly view: LoginView;
  readonly control: ControlOf;
}

export function LoginScreen({
  view,
  answer,
}: {
  view: LoginView;
  answer: FormAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  const { channels, passcode, isRegistering, path } = view;
  const control = useControls(answer, { phone: view.phone });
  useErasedDraft(view.draft);
  const hasPasswords = channels.length === 0;
  const title =
    (hasPasswords && isRegistering && "login.register") ||
    (passcode && !hasPasswords ? "login.enterCode" : "login.title");
  // "We have sent another code" must not stay beside a later problem.
  const action = passcode && !hasPasswords ? path : undefined;
  return (
    <Form className="page page-narrow page-form" method="post" action={action} noValidate>
      <PageHead title={t(title)} answer={answer} control={control}>
        {!passcode && <p className="quiet">{t("login.why")}</p>}
      </PageHead>
      {hasPasswords && <PasswordStep view={view} control={control} />}
      {!hasPasswords && !passcode && <PhoneStep view={view} control={control} />}
      {!hasPasswords && passcode && (
        <>
          <PasscodeField view={passcode} control={control("passcode")} autoFocus={!answer} />
          <SubmitButton intent="verify-passcode">{t("login.title")}</SubmitButton>
          <div className="link-pair">
            <ResendButton view={passcode} />
            <Link className="text-button" to={`${path}&change`} replace>
              {t("login.changeNumber")}
            </Link>
          </div>
        </>
      )}
    </Form>
  );
}

function LoginPhone({ control }: Pick<StepProps, "control">): ReactElement {
  const t = useTranslate();
  return (
    <PhoneField
      {...control("phone")}
      label={t("contact.phone")}
      hint={t("contact.phoneHint")}
      required
    />
  );
}

function PhoneStep({ view, control }: StepProps): ReactElement {
  const t = useTranslate();
  return (
    <>
      <LoginPhone control={control} />
      <div className="stack">
        {view.channels.map((channel, index) => (
          <SubmitButton
            key={channel}
            intent={`send-${channel}`}
            className={index === 0 ? "button" : "button button-soft"}
          >
            {t(`login.sendBy_${channel}`)}
          </SubmitButton>
        ))}
      </div>
      <p className="hint">{t("login.lockedOut")}</p>
    </>
  );
}

function PasswordStep({ view: { isRegistering, path }, control }: StepProps): ReactElement {
  const t = useTranslate();
  return (
    <>
      {isRegistering && <NameField {...control("name")} label={t("contact.name")} />}
      <LoginPhone control={control} />
      <Field
        {...control("password")}
        label={t("login.password")}
        hint={
          isRegistering
            ? t("login.passwordHint", { minimum: LIMITS.passwordMin })
            : t("login.forgotten")
        }
        required
        type="password"
        autoComplete={isRegistering ? "new-password" : "current-password"}
      />
      <SubmitButton intent={isRegistering ? "register" : "log-in"}>
        {t(isRegistering ? "login.register" : "login.title")}
      </SubmitButton>
      <Link className="text-button" to={isRegistering ? path : `${path}&register`} replace>
        {t(isRegistering ? "login.haveAccount" : "login.noAccount")}
      </Link>
    </>
  );
}
