import { Form } from "@remix-run/react";
import { Users } from "lucide-react";
import type { ReactElement } from "react";
import { SubmitButton } from "~/kit/form-parts";
import { useTranslate } from "~/ui/messages";
import { useVenue } from "../page/use-shell";

export function StartGroup(): ReactElement {
  const t = useTranslate();
  return (
    <Form method="post" action={useVenue().paths.cart} className="stack start-group">
      <SubmitButton intent="start-group" className="row-link">
        <span className="medal">
          <Users />
        </span>
        <span>
          <strong>{t("group.start")}</strong> <span className="hint">{t("group.startHint")}</span>
        </span>
      </SubmitButton>
    </Form>
  );
}
