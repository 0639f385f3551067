import { Form, useLocation, useNavigation } from "@remix-run/react";
import { type ReactElement, useEffect, useRef } from "react";
import { LIMITS } from "~/domain/limits";
import type { FormAnswer } from "~/kit/form-answer";
import { sentIn } from "~/kit/form-answer";
import { PageHead, SubmitButton } from "~/kit/form-parts";
import type { Control, ControlOf } from "~/kit/use-controls";
import { useControls } from "~/kit/use-controls";
import { Checkbox } from "~/ui/checkbox";
import { NameField, PhoneField } from "~/ui/contact-fields";
import { Field } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { PasscodeField, ResendButton } from "../auth/passcode-field";
import { CurrentPasswordField, NewPasswordField } from "../auth/password-fields";
import { useVenue } from "../page/use-shell";
import type { ProfileView } from "./profile.server";

interface PartProps {
  readonly view: ProfileView;
  readonly control: ControlOf;
  /** The form that has just come back, if one has. */
  readonly sent: string;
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
  const control = useControls(answer, view.saved);
  useClearedPasswords(answer);
  const part = { view, control, sent: sentIn(answer, "intent") };
  const name = <NameField {...part.control("name")} label={t("contact.name")} />;
  if (view.isFirstVisit) {
    return (
      <div className="page page-narrow page-form">
        <PageHead title={t("profile.welcome")} answer={answer} control={control} />
        <ClaimForm {...part} />
        <Form className="stack" method="post" action={view.action} noValidate>
          {name}
          <SubmitButton intent="save-profile">{t("profile.continue")}</SubmitButton>
        </Form>
      </div>
    );
  }
  return (
    <div className="page page-narrow">
      <PageHead title={t("profile.title")} back={paths.account} answer={answer} control={control} />
      <Form className="panel" method="post" action={view.action} noValidate>
        {name}
        <Field
          {...part.control("email")}
          label={t("profile.email")}
          type="email"
          autoComplete="email"
          dir="ltr"
          maxLength={LIMITS.email}
        />
        <SubmitButton intent="save-profile">{t("profile.save")}</SubmitButton>
      </Form>
      <PhoneForm {...part} />
      {view.usesPasswords && <PasswordForm {...part} />}
      <ClaimForm {...part} />
      <DeleteForm {...part} />
    </div>
  );
}

/** A form that has gone through leads back to this same screen, whose fields would keep their contents. */
function useClearedPasswords(answer: FormAnswer | undefined): void {
  const { key } = useLocation();
  const lastKey = useRef(key);
  const { state } = useNavigation();
  useEffect(() => {
    if (state !== "idle") return;
    if (key !== lastKey.current && !answer)
      for (const field of document.querySelectorAll<HTMLInputElement>("[type=password]"))
        field.value = "";
    lastKey.current = key;
  }, [key, state, answer]);
}

/** Several forms ask for the password. The one that was sent takes the id that its error links to. */
function passwordIn(intent: string, { control, sent }: PartProps): Control {
  const password = control("password");
  return sent === intent ? password : { ...password, id: `${intent}-password`, error: undefined };
}

function boxOf({ id, name, error }: Control): Omit<Control, "defaultValue"> {
  return { id, name, error };
}

function PhoneForm(part: PartProps): ReactElement {
  const t = useTranslate();
  const { control } = part;
  const { passcode, usesPasswords, hasPassword, phoneStatus } = part.view;
  const canConfirm = !usesPasswords && (phoneStatus === "unproved" || phoneStatus === "lost");
  return (
    <Form id="new-phone" className="panel" method="post" action={part.view.action} noValidate>
      {passcode && !usesPasswords ? (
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
          {phoneStatus === "lost" && (
            <Notice tone="problem">
              {t(usesPasswords ? "profile.phoneTakenOff" : "profile.phoneNeeded")}
            </Notice>
          )}
          {canConfirm && phoneStatus === "unproved" && (
            <Notice>{t("profile.phoneUnproved")}</Notice>
          )}
          <PhoneField
            {...control("phone")}
            label={t("contact.phone")}
            hint={
              usesPasswords
                ? t("profile.phoneIsLogin")
                : (!canConfirm && t("profile.phoneHint")) || undefined
            }
            required
          />
          {usesPasswords && hasPassword && (
            <CurrentPasswordField
              {...passwordIn("change-phone", part)}
              label={t("login.password")}
            />
          )}
          <SubmitButton intent="change-phone" className="button button-soft">
            {t(canConfirm ? "profile.sendCode" : "login.changeNumber")}
          </SubmitButton>
        </>
      )}
    </Form>
  );
}

function PasswordForm(part: PartProps): ReactElement {
  const t = useTranslate();
  return (
    <Form className="panel" method="post" action={part.view.action} noValidate>
      {part.view.hasPassword && (
        <CurrentPasswordField
          {...passwordIn("change-password", part)}
          label={t("profile.currentPassword")}
        />
      )}
      <NewPasswordField {...part.control("newPassword")} />
      <SubmitButton intent="change-password" className="button button-soft">
        {t("profile.changePassword")}
      </SubmitButton>
    </Form>
  );
}

function ClaimForm(part: PartProps): ReactElement | null {
  const t = useTranslate();
  const { view, sent } = part;
  if (!view.hasEarlierAccount) return null;
  return (
    <details open={view.isFirstVisit || sent === "claim-account"} suppressHydrationWarning>
      <summary className="text-button">{t("profile.claim")}</summary>
      <Form className="panel" method="post" action={view.action} noValidate>
        <p>{t("profile.claimText")}</p>
        <CurrentPasswordField {...passwordIn("claim-account", part)} label={t("login.password")} />
        <SubmitButton intent="claim-account" className="button button-soft">
          {t("profile.claimNow")}
        </SubmitButton>
      </Form>
    </details>
  );
}

function DeleteForm({ view, control, sent }: PartProps): ReactElement {
  const { balance, phoneStatus } = view;
  const t = useTranslate();
  return (
    <details className="confirm" open={sent === "delete-account"} suppressHydrationWarning>
      <summary className="text-button">{t("profile.delete")}</summary>
      <Form className="panel" method="post" action={view.action}>
        <p>{t("profile.deleteText")}</p>
        {phoneStatus && (
          <p>
            {t(phoneStatus === "proved" ? "profile.deleteGuest" : "profile.deleteGuestUnproved")}
          </p>
        )}
        <p>{t("profile.deleteKept")}</p>
        {balance && (
          <Checkbox {...boxOf(control("forfeit"))}>
            {t("profile.forfeit", { amount: balance })}
          </Checkbox>
        )}
        <Checkbox {...boxOf(control("confirm"))}>{t("profile.confirmDelete")}</Checkbox>
        <SubmitButton intent="delete-account" className="button button-danger">
          {t("profile.deleteNow")}
        </SubmitButton>
      </Form>
    </details>
  );
}
