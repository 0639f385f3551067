import { data } from "@remix-run/cloudflare";
import type { Translate } from "~/domain/messages";
import type { FormProblem } from "~/ui/error-summary";
import { ApiOutage, ApiRefusal } from "~/v5/client/failures";
import { type FormAnswer, typedIn } from "./answer";
import { refusalProblem } from "./refusals.server";

export type FormResult = Response | ReturnType<typeof data<FormAnswer>>;

/** Thrown to bring a form back with what is wrong with it. */
export class Invalid extends Error {
  constructor(readonly problems: readonly FormProblem[]) {
    super("The form was refused");
  }
}

/** For a form with several buttons, which must not guess which one was pressed. */
export function requireIntent(t: Translate, form: FormData, ...intents: string[]): void {
  if (!intents.includes(String(form.get("intent"))))
    throw new Invalid([{ message: t("problem.noButton") }]);
}

/** What to tell the customer. An error that is neither theirs nor the API's is thrown on. */
export function problemsOf(t: Translate, error: unknown): readonly FormProblem[] {
  if (error instanceof Invalid) return error.problems;
  if (error instanceof ApiOutage) return [{ message: t("problem.venueUnreachable") }];
  if (!(error instanceof ApiRefusal)) throw error;
  return [refusalProblem(t, error)];
}

/** Does what a form asks, or brings it back with the reason. */
export async function answerForm(
  t: Translate,
  form: FormData,
  act: () => Promise<FormResult>,
): Promise<FormResult> {
  try {
    return await act();
  } catch (error) {
    return data(
      { typed: typedIn(form), problems: problemsOf(t, error) },
      error instanceof ApiOutage ? 503 : 422,
    );
  }
}
