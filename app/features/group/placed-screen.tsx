import { Form, Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { type FormAnswer, problemsIn } from "~/kit/form-answer";
import { Confirm, SubmitButton } from "~/kit/form-parts";
import { ErrorSummary } from "~/ui/error-summary";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { ScreenStyles } from "~/ui/screen-styles";
import css from "../invitation/party.css?inline";
import { RefreshLink, useLiveStatus } from "../order/live-status";
import { StatusHead } from "../order/status-head";
import { Timeline } from "../order/timeline";
import { useVenue } from "../page/use-shell";
import { PersonHead, PersonLines } from "./person";
import type { PlacedGroupView } from "./placed-group.server";

interface Props {
  readonly view: PlacedGroupView;
  /** Of a change that came too late. */
  readonly refusal: string | undefined;
  readonly answer: FormAnswer | undefined;
}

export function PlacedScreen({ view, refusal, answer }: Props): ReactElement {
  const t = useTranslate();
  const { paths } = useVenue();
  const { steps, owed, bill, orderLink } = view;
  useLiveStatus(view.mark, paths.group);
  const refresh = <RefreshLink href={paths.group} />;
  return (
    <div className="page page-narrow">
      <ScreenStyles css={css} />
      <ErrorSummary problems={problemsIn(answer)} attempt={answer} />
      {refusal && <Notice tone="problem">{refusal}</Notice>}
      <StatusHead {...view} tone={view.isWaiting ? "waiting" : "good"} thanks={t("group.title")} />
      {view.news && <Notice tone="problem">{view.news}</Notice>}
      <section className="panel party-owed">
        <p>
          {owed.label} <bdi>{owed.amount}</bdi>
        </p>
        <p className="hint">{owed.hint}</p>
        {bill && (
          <Form method="post" className="stack">
            {bill.caution && <Notice>{bill.caution}</Notice>}
            <SubmitButton intent="open-bill">{bill.label}</SubmitButton>
          </Form>
        )}
      </section>
      {steps.length > 0 ? <Timeline steps={steps}>{refresh}</Timeline> : refresh}
      {view.people.map((person) => (
        <section key={person.id} className="panel">
          <PersonHead person={person} />
          <PersonLines lines={person.lines} />
        </section>
      ))}
      {orderLink && (
        <Link className={bill ? "button button-soft" : "button"} to={orderLink}>
          {t("group.openOrder")}
        </Link>
      )}
      <Link className="button button-soft" to={paths.menu}>
        {t("common.backToMenu")}
      </Link>
      <Form method="post" className="party-aside">
        <Confirm label={t("group.leave")} intent="leave-group" action={t("group.leave")}>
          {t("group.leavePlacedText")}
        </Confirm>
      </Form>
    </div>
  );
}
