import { Form, Link } from "@remix-run/react";
import { Heart } from "lucide-react";
import type { ReactElement } from "react";
import { LIMITS } from "~/domain/limits";
import type { FormAnswer } from "~/kit/form-answer";
import { PageHead, SubmitButton } from "~/kit/form-parts";
import { useControls } from "~/kit/use-controls";
import { EmptyState } from "~/ui/empty-state";
import { Field } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { ScreenStyles } from "~/ui/screen-styles";
import { VenueText } from "~/ui/venue-text";
import { useVenue } from "../page/use-shell";
import css from "./feedback.css?inline";
import type { FeedbackView } from "./feedback.server";
import { QuestionField, Scale } from "./question-field";

export function FeedbackScreen({
  view,
  answer,
}: {
  view: FeedbackView;
  answer: FormAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  const { paths } = useVenue();
  const control = useControls(answer, { key: view.key });
  // A form that has come back was not sent, whatever another tab has done.
  if (view.isSent && !answer) {
    return (
      <EmptyState
        heading="h1"
        icon={<Heart />}
        title={t("feedback.sentTitle")}
        text={t("feedback.sentText")}
      >
        <Link className="button" to={paths.menu}>
          {t("common.browseMenu")}
        </Link>
      </EmptyState>
    );
  }
  return (
    <Form className="page page-narrow survey" method="post" action={view.path} noValidate replace>
      <ScreenStyles css={css} />
      <input type="hidden" name="key" value={control("key").defaultValue} />
      <PageHead title={view.heading} back={view.back} answer={answer} control={control}>
        {view.introduction && (
          <p className="quiet" dir="auto">
            <VenueText>{view.introduction}</VenueText>
          </p>
        )}
      </PageHead>
      {view.hasRating && (
        <div className="panel">
          <Scale kind="rate" title={t("feedback.overall")} isRequired control={control("rate")} />
          <Field
            {...control("comment")}
            label={t("feedback.comment")}
            multiline
            maxLength={LIMITS.feedbackText}
          />
        </div>
      )}
      {view.questions.map((question) => (
        <div key={question.id} className="panel">
          <QuestionField question={question} controlOf={control} />
        </div>
      ))}
      {view.isRated ? (
        <SubmitButton intent="replace-feedback">{t("feedback.replace")}</SubmitButton>
      ) : (
        <SubmitButton intent="send-feedback">{t("feedback.send")}</SubmitButton>
      )}
    </Form>
  );
}
