import type { SubmissionResult } from "@conform-to/react";
import { useActionData } from "@remix-run/react";
import { useMemo } from "react";
import type { FormProblem } from "~/ui/error-summary";
import { useTranslate } from "~/ui/messages";
import { LostForm } from "./lost-form";
import type { ControlOf } from "./use-controls";

/** A form that has come back, as Conform reports it. */
export type FormAnswer = SubmissionResult;

export function isPasswordField(name: string): boolean {
  return /password/i.test(name);
}

/** What was sent in one field. */
export function sentIn(answer: FormAnswer | undefined, name: string): string {
  return String(answer?.initialValue?.[name] ?? "");
}

/** For the error summary. Given the form's controls, each problem links to its field. */
export function problemsIn(answer: FormAnswer | undefined, control?: ControlOf): FormProblem[] {
  return Object.entries(answer?.error ?? {}).flatMap(([name, messages]) =>
    // A field shows only its first problem. The form's own are all listed.
    [...new Set(name ? messages?.slice(0, 1) : messages)].map((message) => ({
      message,
      fieldId: name ? control?.(name).id : undefined,
    })),
  );
}

/** The route's action data, in which a lost form is a refused one. `asRefused` must keep its identity. */
export function useAnswer<Answer>(
  asRefused: (message: string, lost: LostForm) => Answer,
  message: string,
): Answer | undefined {
  const result = useActionData() as Answer | LostForm | undefined;
  return useMemo(
    () => (result instanceof LostForm ? asRefused(message, result) : result),
    [result, message, asRefused],
  );
}

export function asFormAnswer(message: string, lost: LostForm): FormAnswer {
  const typed = [...lost.fields].filter(([name]) => !isPasswordField(name));
  const fields = typed.map(([name]) => name);
  return {
    status: "error",
    initialValue: Object.fromEntries(typed.map(([name, value]) => [name, String(value)])),
    fields,
    error: { "": [message] },
  };
}

export function useFormAnswer(): FormAnswer | undefined {
  return useAnswer(asFormAnswer, useTranslate()("common.offline"));
}
