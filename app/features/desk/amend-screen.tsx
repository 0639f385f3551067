import { Form, Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { type FormAnswer, problemsIn } from "~/kit/form-answer";
import { TotalsTable } from "~/kit/totals-table";
import { useControls } from "~/kit/use-controls";
import { BackLink } from "~/ui/back-link";
import { ErrorSummary } from "~/ui/error-summary";
import { FactList } from "~/ui/fact-list";
import { Field, SelectField } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { Amendments } from "../order/amendments";
import type { AmendForm, DeskOrderView, Preview } from "./amend.server";
import { DeskCard } from "./card";
import { DeskForm, DeskProblem } from "./desk-form";
import { DESK_PATHS, deskOrderPath } from "./paths";
import { ReasonFields } from "./reason-fields";
import { useFollowBoard } from "./use-live-board";

export function DeskOrderScreen({ view }: { view: DeskOrderView }): ReactElement {
  const t = useTranslate();
  const { card, bill, amendments, form, answer, preview } = view;
  const path = deskOrderPath(card.id);
  useFollowBoard(view.version);
  return (
    <div className="page desk-order">
      <div className="page-head">
        <BackLink to={DESK_PATHS.board} label={t("desk.board")} />
        <DeskProblem />
      </div>
      <div className="stack">
        <DeskCard card={card} heading="h1" isOwnPage />
        <section className="panel">
          <TotalsTable totals={bill} />
        </section>
        {amendments && (
          <section className="panel">
            <Amendments view={amendments} />
          </section>
        )}
      </div>
      <div id="change">
        {preview && <Check preview={preview} path={path} />}
        {form && !preview && (
          <ChangeForm key={form.amendments} form={form} answer={answer} path={path} />
        )}
      </div>
    </div>
  );
}

function ChangeForm({
  form,
  answer,
  path,
}: {
  form: AmendForm;
  answer: FormAnswer | undefined;
  path: string;
}): ReactElement {
  const t = useTranslate();
  const control = useControls(answer);
  return (
    <Form className="panel" action={`${path}#change`} noValidate>
      <h2>{t("desk.change")}</h2>
      <ErrorSummary problems={problemsIn(answer, control)} attempt={JSON.stringify(answer)} />
      <input type="hidden" name="amendments" value={form.amendments} />
      {form.lines.map(({ field, name, count }) => (
        <SelectField
          key={field}
          {...control(field)}
          label={`${count} × ${name}`}
          prompt={t("desk.keepAll")}
          options={Array.from({ length: count }, (_, index) => ({
            value: String(index + 1),
            label: t("desk.removeUnits", { number: index + 1 }),
          }))}
        />
      ))}
      <Field
        {...control("goodwill")}
        label={t("bill.goodwill")}
        hint={form.goodwillHint}
        inputMode="decimal"
        dir="ltr"
        autoComplete="off"
      />
      <ReasonFields of="amendments" control={control} takesNote />
      <button type="submit" className="button">
        {t("desk.checkChange")}
      </button>
    </Form>
  );
}

function Check({ preview, path }: { preview: Preview; path: string }): ReactElement {
  const t = useTranslate();
  return (
    <section className="panel desk-new">
      <h2>{t("desk.checkChange")}</h2>
      <FactList facts={preview.facts} />
      {preview.explanation && <p>{preview.explanation}</p>}
      <p className="hint">{preview.warning}</p>
      <DeskForm className="stack" fields={{ ...preview.fields, intent: "amend" }}>
        <button type="submit" className="button button-danger">
          {t("desk.confirm")}
        </button>
      </DeskForm>
      <Link className="text-button" to={path} replace>
        {t("desk.keepOrder")}
      </Link>
    </section>
  );
}
