import { useForm } from "@conform-to/react";
import { type FormAnswer, sentIn } from "./form-answer";

export interface Control {
  readonly id: string;
  readonly name: string;
  readonly defaultValue: string | undefined;
  readonly error: string | undefined;
}

export type ControlOf = (name: string) => Control;

/** Each field as it was sent, or else as it is saved. A page with several forms keeps what the others had. */
export function useControls(
  answer: FormAnswer | undefined,
  saved: Readonly<Record<string, string | undefined>> = {},
  formId = "form",
): ControlOf {
  const [, fields] = useForm<Record<string, string>>({ id: formId, lastResult: answer });
  return (name) => {
    const field = fields[name];
    return {
      id: field?.id ?? name,
      name,
      // Conform's own initial value stays that of the first render.
      defaultValue: answer?.fields?.includes(name) ? sentIn(answer, name) : saved[name],
      // Conform keeps its last errors once a later try has gone through.
      error: answer && field?.errors?.[0],
    };
  };
}
