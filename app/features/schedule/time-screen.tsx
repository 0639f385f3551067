import { Form } from "@remix-run/react";
import type { ReactElement } from "react";
import { DefaultButton } from "~/kit/form-parts";
import { returningTo } from "~/kit/paths";
import { BackLink } from "~/ui/back-link";
import { ErrorSummary } from "~/ui/error-summary";
import { useTranslate } from "~/ui/messages";
import { useVenue } from "../page/use-shell";
import { TimeField } from "./time-field";
import type { TimeAnswer, TimeView } from "./time-page.server";

export function TimeScreen({
  view,
  answer,
}: {
  view: TimeView;
  answer: TimeAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  const { paths, status } = useVenue();
  const problem = answer?.problem;
  return (
    <Form
      className="page page-narrow checkout-fields"
      method="post"
      action={returningTo(paths.time, view.returnTo)}
      replace
    >
      <DefaultButton intent="save-time" />
      <div className="page-head">
        <BackLink to={view.returnTo} label={t("common.back")} />
        <h1>{t("time.chooseSlot")}</h1>
        <p className="quiet">{status.label}</p>
        <ErrorSummary
          problems={problem ? [{ message: problem, fieldId: "slot" }] : []}
          attempt={answer}
        />
      </div>
      <TimeField picker={view.picker} typed={answer?.typed ?? {}} error={problem} />
      <button type="submit" className="button" name="intent" value="save-time">
        {t("time.save")}
      </button>
    </Form>
  );
}
