import { useActionData } from "@remix-run/react";
import { useMemo } from "react";
import type { FormProblem } from "~/ui/error-summary";
import { useTranslate } from "~/ui/messages";
import { LostForm } from "./lost-form";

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

/** The route's action data, in which a lost form is a refused one. `asRefused` must keep its identity. */
export function useAnswer<Answer>(
  asRefused: (message: string, lost: LostForm) => Answer,
): Answer | undefined {
  const result = useActionData() as Answer | LostForm | undefined;
  const message = useTranslate()("common.offline");
  return useMemo(
    () => (result instanceof LostForm ? asRefused(message, result) : result),
    [result, message, asRefused],
  );
}

function asFormAnswer(message: string, { fields }: LostForm): FormAnswer {
  return { typed: typedIn(fields), problems: [{ message }] };
}

export function useFormAnswer(): FormAnswer | undefined {
  return useAnswer(asFormAnswer);
}
