import { Form, Link } from "@remix-run/react";
import { Link2Off, Users, Utensils } from "lucide-react";
import type { ReactElement } from "react";
import { type FormAnswer, problemsIn } from "~/kit/form-answer";
import { SubmitButton } from "~/kit/form-parts";
import { useControls } from "~/kit/use-controls";
import { NameField } from "~/ui/contact-fields";
import { EmptyState } from "~/ui/empty-state";
import { ErrorSummary } from "~/ui/error-summary";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { useVenue } from "../page/use-shell";
import type { JoinView } from "./join.server";

export function JoinScreen({
  view,
  answer,
}: {
  view: JoinView;
  answer: FormAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  const { paths } = useVenue();
  const { kind, heading, text, caution } = view;
  const control = useControls(answer, { name: view.name });
  if (!kind)
    return (
      <EmptyState heading="h1" icon={<Link2Off />} title={heading} text={text}>
        <Link className="button" to={paths.menu}>
          {t("common.browseMenu")}
        </Link>
      </EmptyState>
    );
  return (
    <Form className="page page-narrow page-form page-result" method="post" noValidate>
      <EmptyState
        heading="h1"
        icon={kind === "tab" ? <Utensils /> : <Users />}
        title={heading}
        text={text}
      />
      <ErrorSummary problems={problemsIn(answer, control)} attempt={answer} />
      {caution && <Notice>{caution}</Notice>}
      <NameField {...control("name")} label={t("contact.name")} hint={t("invitation.nameHint")} />
      <SubmitButton intent="join">{t("invitation.join")}</SubmitButton>
    </Form>
  );
}
