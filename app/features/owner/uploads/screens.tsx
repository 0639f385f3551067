import { ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import { LIMITS, MEGABYTE } from "~/domain/limits";
import { sentIn } from "~/kit/form-answer";
import { DefaultButton, SubmitButton } from "~/kit/form-parts";
import { useControls } from "~/kit/use-controls";
import { Checkbox } from "~/ui/checkbox";
import { Field, SelectField } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { ChangeList } from "../change-list";
import { OwnerForm, OwnerPage, type OwnerScreen } from "../frame";
import { PHOTO_TYPES } from "../paths";
import type { Outcome, PhotosAnswer, SheetAnswer } from "./view";

export function SheetScreen({
  view,
  answer,
}: {
  view: OwnerScreen;
  answer: SheetAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  const control = useControls(answer);
  const preview = answer?.preview;
  const [name, bytes] = [sentIn(answer, "name"), sentIn(answer, "bytes")];
  const { id, error } = control("file");
  const marks = [
    { value: "", label: t("owner.automatic") },
    { value: ".", label: "1.25" },
    { value: ",", label: "1,25" },
  ];
  return (
    <OwnerPage view={view} answer={answer} control={control} hint={t("owner.sheetHint")}>
      <OwnerForm
        view={view}
        fields={{ name, bytes, seen: preview?.key }}
        className="editor"
        encType="multipart/form-data"
      >
        <DefaultButton intent="preview" />
        {preview && <OutcomePanels title={t("owner.wouldChange", { name })} outcome={preview} />}
        {preview && preview.changeCount > 0 && (
          <SubmitButton intent="publish">{t("owner.publish")}</SubmitButton>
        )}
        <Field
          key={bytes}
          id={id}
          name="file"
          error={error}
          label={t("owner.sheetFile")}
          hint={name && t("owner.chosenFile", { name })}
          type="file"
          accept=".csv,.tsv,.txt,.xlsx"
          required
        />
        <Checkbox name="replace" defaultChecked={Boolean(sentIn(answer, "replace"))}>
          {t("owner.replace")}
        </Checkbox>
        <details
          className="fold"
          open={Boolean(name && !preview) || undefined}
          suppressHydrationWarning
        >
          <summary>
            <strong>{t("owner.sheetOptions")}</strong>
            <ChevronRight />
          </summary>
          <div className="editor-fields">
            <SelectField {...control("decimal")} label={t("owner.decimal")} options={marks} />
            <Field
              {...control("columns")}
              label={t("owner.columns")}
              hint={t("owner.columnsHint")}
              autoCapitalize="none"
            />
            <Field {...control("location")} label={t("owner.location")} />
            <Field
              {...control("encoding")}
              label={t("owner.encoding")}
              autoCapitalize="none"
              dir="ltr"
            />
          </div>
        </details>
        <SubmitButton intent="preview" className={preview ? "button button-soft" : "button"}>
          {t("owner.preview")}
        </SubmitButton>
      </OwnerForm>
    </OwnerPage>
  );
}

export function PhotosScreen({
  view,
  answer,
}: {
  view: OwnerScreen;
  answer: PhotosAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  const control = useControls(answer);
  const { id, name, error } = control("photos");
  const hint = t("owner.photoLimits", {
    limit: LIMITS.uploadedPhotos,
    size: LIMITS.ownerBodyBytes / MEGABYTE,
  });
  return (
    <OwnerPage view={view} answer={answer} control={control} hint={t("owner.photosHint")}>
      {answer?.outcome && <OutcomePanels title={t("owner.photos")} outcome={answer.outcome} />}
      <OwnerForm key={view.version} view={view} className="editor" encType="multipart/form-data">
        <Field
          id={id}
          name={name}
          error={error}
          label={t("owner.photos")}
          hint={hint}
          type="file"
          accept={PHOTO_TYPES}
          multiple
          required
        />
        <SubmitButton intent="upload">{t("owner.upload")}</SubmitButton>
      </OwnerForm>
    </OwnerPage>
  );
}

function OutcomePanels({
  title,
  outcome: { changes, changeCount, remarks },
}: {
  title: string;
  outcome: Outcome;
}): ReactElement {
  const t = useTranslate();
  return (
    <div className="stack" role="status">
      <section className="panel">
        <h2>{title}</h2>
        {changeCount === 0 ? (
          <p>{t("owner.noChanges")}</p>
        ) : (
          <ChangeList changes={changes} count={changeCount} />
        )}
      </section>
      {remarks.length > 0 && (
        <section className="panel">
          <h2>{t("owner.remarks")}</h2>
          {remarks.map(({ heading, subjects, count }) => (
            <div key={heading}>
              <h3>{heading}</h3>
              {subjects.map((subject) => (
                <p key={subject} className="hint">
                  {subject}
                </p>
              ))}
              {count > subjects.length && (
                <p className="hint">
                  {t("owner.moreChanges", { number: count - subjects.length })}
                </p>
              )}
            </div>
          ))}
        </section>
      )}
    </div>
  );
}
