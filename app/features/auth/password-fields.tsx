import type { ReactElement } from "react";
import { LIMITS } from "~/domain/limits";
import type { Control } from "~/kit/use-controls";
import { Field } from "~/ui/field";
import { useTranslate } from "~/ui/messages";

export function NewPasswordField(control: Control): ReactElement {
  const t = useTranslate();
  return (
    <Field
      {...control}
      label={t("profile.newPassword")}
      hint={t("login.passwordHint", { minimum: LIMITS.passwordMin })}
      required
      type="password"
      autoComplete="new-password"
    />
  );
}

export function CurrentPasswordField(props: Control & { label: string }): ReactElement {
  return <Field {...props} required type="password" autoComplete="current-password" />;
}
