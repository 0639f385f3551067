import type { ComponentProps, ReactElement } from "react";
import { useTranslate } from "./messages";
import { MixedText } from "./venue-text";

export interface Labelled {
  readonly id: string;
  readonly label: string;
  readonly hint?: string | undefined;
  readonly error?: string | undefined;
}

type Props = Labelled &
  (
    | ({ multiline?: false } & ComponentProps<"input">)
    | ({ multiline: true } & ComponentProps<"textarea">)
  );

export function Field({ label, hint, error, ...control }: Props): ReactElement {
  const t = useTranslate();
  const { id, required } = control;
  const shared = {
    "aria-invalid": error ? true : undefined,
    "aria-describedby":
      [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(" ") || undefined,
    multiline: undefined,
  };
  return (
    <div className="field">
      <label htmlFor={id}>
        <MixedText>{label}</MixedText>{" "}
        {!required && <span className="quiet">({t("common.optional")})</span>}
      </label>
      {hint && (
        <p id={`${id}-hint`} className="hint">
          {hint}
        </p>
      )}
      <FieldError id={`${id}-error`} message={error} />
      {control.multiline ? (
        <textarea rows={2} {...control} {...shared} />
      ) : (
        <input {...control} {...shared} />
      )}
    </div>
  );
}

export interface SelectOption {
  readonly value: string;
  readonly label: string;
  readonly disabled?: boolean;
}

interface SelectProps extends Omit<Labelled, "hint">, Omit<ComponentProps<"select">, "id"> {
  readonly options: readonly SelectOption[];
  /** Shown until one is chosen. Without it, the first option is. */
  readonly prompt?: string | undefined;
}

export function SelectField({
  label,
  error,
  options,
  prompt,
  ...control
}: SelectProps): ReactElement {
  const errorId = `${control.id}-error`;
  return (
    <div className="field">
      <label htmlFor={control.id}>{label}</label>
      <FieldError id={errorId} message={error} />
      <select
        {...control}
        aria-invalid={error ? true : undefined}
        aria-describedby={error && errorId}
      >
        {prompt && <option value="">{prompt}</option>}
        {options.map(({ value, label, disabled }) => (
          <option key={value} value={value} disabled={disabled}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function FieldError({
  id,
  message,
}: {
  id: string;
  message?: string | undefined;
}): ReactElement | null {
  return message ? (
    <p id={id} className="field-error">
      {message}
    </p>
  ) : null;
}
