import { type ReactElement, useRef } from "react";
import { useTranslate } from "~/ui/messages";
import { useHydrated } from "~/ui/use-hydrated";
import { countFrom } from "../cart/choice-form";

interface Props {
  readonly id?: string | undefined;
  readonly name: string;
  readonly label: string;
  readonly initial: string;
  readonly minimum: number;
  readonly maximum: number;
  readonly errorId?: string | undefined;
}

/** A number to type. With JavaScript it also gets buttons, which do nothing without. */
export function CountInput({
  id,
  name,
  label,
  initial,
  minimum,
  maximum,
  errorId,
}: Props): ReactElement {
  const t = useTranslate();
  const input = useRef<HTMLInputElement>(null);
  const isHydrated = useHydrated();

  const step = (by: number): void => {
    if (!input.current) return;
    const wanted = Math.round(countFrom(input.current.value) || 0) + by;
    input.current.value = String(Math.min(maximum, Math.max(minimum, wanted)));
    input.current.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const button = (by: number): ReactElement => (
    <button
      type="button"
      className={by < 0 ? "step step-down" : "step"}
      aria-label={t(by < 0 ? "item.fewer" : "item.more", { name: label })}
      disabled={!isHydrated}
      onClick={() => step(by)}
    />
  );
  return (
    <span className="stepper count-input">
      {button(-1)}
      <input
        ref={input}
        id={id}
        name={name}
        inputMode="numeric"
        autoComplete="off"
        defaultValue={initial}
        aria-label={label}
        aria-invalid={errorId ? true : undefined}
        aria-describedby={errorId}
      />
      {button(1)}
    </span>
  );
}
