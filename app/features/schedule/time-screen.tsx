import { Form } from "@remix-run/react";
import type { ReactElement } from "react";
import type { FormAnswer } from "~/kit/form-answer";
import { DefaultButton, PageHead } from "~/kit/form-parts";
import { returningTo } from "~/kit/paths";
import { useControls } from "~/kit/use-controls";
import { useTranslate } from "~/ui/messages";
import { useVenue } from "../page/use-shell";
import { TimeField } from "./time-field";
import type { TimeView } from "./time-page.server";

export function TimeScreen({
  view,
  answer,
}: {
  view: TimeView;
  answer: FormAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  const { paths, status } = useVenue();
  const control = useControls(answer);
  return (
    <Form
      className="page page-narrow checkout-fields"
      method="post"
      action={returningTo(paths.time, view.returnTo)}
      replace
    >
      <DefaultButton intent="save-time" />
      <PageHead title={t("time.chooseSlot")} back={view.returnTo} answer={answer} control={control}>
        <p className="quiet">{status.label}</p>
      </PageHead>
      <TimeField picker={view.picker} control={control} />
      <button type="submit" className="button" name="intent" value="save-time">
        {t("time.save")}
      </button>
    </Form>
  );
}
