import { Form } from "@remix-run/react";
import type { ReactElement } from "react";
import type { FormAnswer } from "~/kit/form-answer";
import { PageHead, SubmitButton } from "~/kit/form-parts";
import { useControls } from "~/kit/use-controls";
import { Field } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import type { OpenView } from "./open.server";
import { DESK_PATHS } from "./paths";

export function OpenScreen({
  view,
  answer,
}: {
  view: OpenView;
  answer: FormAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  const control = useControls(answer);
  return (
    <Form className="page page-form" method="post" action={DESK_PATHS.open} noValidate>
      <PageHead title={t("desk.title")} answer={answer} control={control}>
        {view.problem && !answer && <Notice tone="problem">{view.problem}</Notice>}
      </PageHead>
      <Field
        {...control("key")}
        label={t("desk.key")}
        hint={t("desk.keyHint")}
        required
        autoComplete="off"
        autoCapitalize="none"
        spellCheck={false}
        dir="ltr"
      />
      <SubmitButton intent="open-desk">{t("desk.open")}</SubmitButton>
    </Form>
  );
}
