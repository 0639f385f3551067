import { ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import { directionOf, type Language } from "~/domain/language";
import type { FormAnswer } from "~/kit/form-answer";
import { Confirm, SubmitButton } from "~/kit/form-parts";
import { type Control, type ControlOf, useControls } from "~/kit/use-controls";
import { Checkbox } from "~/ui/checkbox";
import { Field, SelectField } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { OwnerForm, OwnerPage } from "../frame";
import { ownerPicturePath, PHOTO_TYPES } from "../paths";
import type { EditorView, FieldView, SectionView } from "./view";

export function EditorScreen({
  view,
  answer,
}: {
  view: EditorView;
  answer: FormAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  const saved = view.sections.flatMap(({ fields }) =>
    fields.map(({ name, value }) => [name, value]),
  );
  const control = useControls(answer, {
    ...Object.fromEntries(saved),
    version: String(view.version),
  });
  return (
    <OwnerPage view={view} answer={answer} control={control}>
      {/* A form that comes back still stands on the version that it was typed over. */}
      <OwnerForm
        view={view}
        fields={{ version: control("version").defaultValue }}
        className="editor"
        encType="multipart/form-data"
      >
        {view.sections.map((section) => (
          <Section key={`${section.id} ${section.title}`} section={section} control={control} />
        ))}
        <div className="editor-save">
          <SubmitButton intent="save">{t("profile.save")}</SubmitButton>
        </div>
        {view.canDelete && (
          <Confirm label={t("locations.delete")} intent="delete" action={t("desk.confirm")}>
            {t("owner.deleteWarning")}
          </Confirm>
        )}
      </OwnerForm>
    </OwnerPage>
  );
}

function Section({ section, control }: { section: SectionView; control: ControlOf }): ReactElement {
  const { title, summary, hint, fields } = section;
  const body = (
    <div className="editor-fields">
      {hint && <p className="hint">{hint}</p>}
      {fields.map((field) => {
        const own = control(field.name);
        if (field.isOnDemand && !own.error && !own.defaultValue) return null;
        // A new key, since an input keeps what it first held.
        return (
          <div key={`${field.name} ${own.defaultValue}`} className={widthOf(field, fields)}>
            <Input field={field} control={own} />
          </div>
        );
      })}
    </div>
  );
  if (summary === undefined) return body;
  const wasTouched = fields.some(
    ({ name, value }) => control(name).error || (control(name).defaultValue ?? "") !== value,
  );
  return (
    <details
      className={section.isSpare ? "fold fold-spare" : "fold"}
      open={wasTouched || undefined}
      suppressHydrationWarning
    >
      <summary>
        <strong dir="auto">{title}</strong> <bdi className="quiet">{summary}</bdi>
        <ChevronRight />
      </summary>
      {body}
    </details>
  );
}

/** Times, dates and the boxes of a long list stand two abreast. */
function widthOf({ input }: FieldView, all: readonly FieldView[]): string | undefined {
  if (input !== "check") return input === "time" || input === "date" ? "editor-half" : undefined;
  return all.filter((each) => each.input === "check").length > 3
    ? "editor-box editor-half"
    : "editor-box";
}

function Input({ field, control }: { field: FieldView; control: Control }): ReactElement {
  const { input, label, hint, required = false, language, options = [] } = field;
  const { defaultValue, ...named } = control;
  if (input === "heading") return <h2>{label}</h2>;
  if (input === "photo") return <PhotoInput field={field} control={control} />;
  if (input === "select") return <SelectField {...control} label={label} options={options} />;
  if (input === "check")
    return (
      <Checkbox {...named} defaultChecked={Boolean(defaultValue)}>
        {label}
      </Checkbox>
    );
  const dir = language ? directionOf(language as Language) : "ltr";
  const shared = { ...control, label, hint, required, lang: language, dir, autoComplete: "off" };
  if (input === "long") return <Field {...shared} multiline rows={3} />;
  if (input === "decimal" || input === "numeric") return <Field {...shared} inputMode={input} />;
  // An empty pair of times is no shift, which says more than "optional" would.
  return <Field {...shared} type={input} required={required || input === "time"} />;
}

function PhotoInput({ field, control }: { field: FieldView; control: Control }): ReactElement {
  const t = useTranslate();
  const { id, name, error, defaultValue = "" } = control;
  const address =
    defaultValue === field.value ? field.address : defaultValue && ownerPicturePath(defaultValue);
  return (
    <div className="editor-photo">
      <input type="hidden" name={name} value={defaultValue} />
      <Field
        id={id}
        name={`${name}-file`}
        label={field.label}
        error={error}
        type="file"
        accept={PHOTO_TYPES}
      />
      {address && <img src={address} alt="" width={96} height={96} />}
      {address && <Checkbox name={`${name}-remove`}>{t("owner.remove")}</Checkbox>}
    </div>
  );
}
