import type { FormProblem } from "~/ui/error-summary";

/** A refused form, with all that was typed but a password. */
export interface FormAnswer {
  readonly typed: Readonly<Record<string, string>>;
  readonly problems: readonly FormProblem[];
}

export interface Control {
  readonly id: string;
  readonly name: string;
  readonly defaultValue: string | undefined;
  readonly error: string | undefined;
}

export function controlsOf(
  answer: FormAnswer | undefined,
  saved: Readonly<Record<string, string | undefined>> = {},
): (name: string) => Control {
  return (name) => ({
    id: name,
    name,
    defaultValue: answer?.typed[name] ?? saved[name],
    error: answer?.problems.find(({ fieldId }) => fieldId === name)?.message,
  });
}

export function typedIn(form: FormData): FormAnswer["typed"] {
  return Object.fromEntries(
    [...form]
      .filter(([name]) => !/password/i.test(name))
      .map(([name, value]) => [name, String(value)]),
  );
}
