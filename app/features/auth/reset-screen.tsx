import { Form, Link } from "@remix-run/react";
import { KeyRound } from "lucide-react";
import type { ReactElement } from "react";
import type { FormAnswer } from "~/kit/form-answer";
import { PageHead, SubmitButton } from "~/kit/form-parts";
import { useControls } from "~/kit/use-controls";
import { EmptyState } from "~/ui/empty-state";
import { FactList } from "~/ui/fact-list";
import { useTranslate } from "~/ui/messages";
import { NewPasswordField } from "./password-fields";
import type { ResetView } from "./reset.server";

export function ResetScreen({
  view: { phone, loginPath },
  answer,
}: {
  view: ResetView;
  answer: FormAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  const control = useControls(answer);
  if (!phone)
    return (
      <div className="page page-narrow">
        <EmptyState
          heading="h1"
          icon={<KeyRound />}
          title={t("reset.lapsedTitle")}
          text={t("reset.lapsed")}
        >
          <Link className="button" to={loginPath}>
            {t("login.title")}
          </Link>
        </EmptyState>
      </div>
    );
  return (
    <Form className="page page-narrow page-form" method="post" noValidate>
      <PageHead title={t("reset.title")} answer={answer} control={control} />
      <FactList facts={[{ label: t("contact.phone"), value: phone }]} />
      {/* A password manager files the new password under this. */}
      <input defaultValue={phone} autoComplete="username" readOnly hidden />
      <NewPasswordField {...control("newPassword")} />
      <SubmitButton intent="reset-password">{t("reset.save")}</SubmitButton>
    </Form>
  );
}
