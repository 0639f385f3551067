import { type ReactElement, useEffect, useState } from "react";
import { SubmitButton } from "~/kit/form-parts";
import type { Control } from "~/kit/use-controls";
import type { PasscodeView } from "~/shop/passcode.server";
import { Field } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";

export function PasscodeField({
  view,
  control,
  autoFocus,
}: {
  view: PasscodeView;
  control: Control;
  autoFocus?: boolean;
}): ReactElement {
  const t = useTranslate();
  const { sentAt } = view;
  // Chrome on Android reads the code out of the SMS. Safari needs only the autocomplete token.
  useEffect(() => {
    if (!sentAt || !("OTPCredential" in window)) return undefined;
    const stop = new AbortController();
    const request = { otp: { transport: ["sms"] }, signal: stop.signal };
    const fillIn = (credential: Credential | null): void => {
      const input = document.getElementById(control.id);
      if (input instanceof HTMLInputElement && credential && "code" in credential)
        input.value = String(credential.code);
    };
    navigator.credentials.get(request).then(fillIn, () => undefined);
    return () => stop.abort();
  }, [sentAt, control.id]);
  return (
    <>
      {view.isPrinted && <Notice>{t("passcode.printed")}</Notice>}
      <Field
        {...control}
        key={sentAt}
        className="passcode"
        label={t("passcode.label")}
        hint={view.sentTo}
        required
        autoFocus={autoFocus}
        autoComplete="one-time-code"
        inputMode="numeric"
        dir="ltr"
      />
    </>
  );
}

/** The server enforces the wait. With JavaScript, it is also counted down. */
export function ResendButton({
  view: { waitSeconds, sentAt },
}: {
  view: PasscodeView;
}): ReactElement {
  const t = useTranslate();
  const [left, setLeft] = useState(0);
  useEffect(() => {
    if (!sentAt) return undefined;
    const until = Date.now() + waitSeconds * 1000;
    const tick = (): void => setLeft(Math.max(0, Math.ceil((until - Date.now()) / 1000)));
    const timer = setInterval(tick, 500);
    tick();
    return () => clearInterval(timer);
  }, [waitSeconds, sentAt]);
  return left > 0 ? (
    <p className="text-button quiet" role="timer">
      {t("passcode.resendIn", { time: `0:${String(left).padStart(2, "0")}` })}
    </p>
  ) : (
    <SubmitButton intent="resend-passcode" className="text-button">
      {t("passcode.resend")}
    </SubmitButton>
  );
}
