import { data } from "@remix-run/cloudflare";
import { LIMITS } from "~/domain/limits";
import type { MessageKey, Translate } from "~/domain/messages";
import { parsePhone } from "~/domain/phone";
import { countCharacters, tidyText } from "~/domain/text";
import type { FormProblem } from "~/ui/error-summary";
import { ApiOutage, ApiRefusal } from "~/v5/client/failures";
import { type FormAnswer, typedIn } from "./form-answer";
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

/** Reads a form's fields and gathers what is wrong with them, so that all of it is shown at once. */
export class FieldReader {
  readonly #problems: FormProblem[] = [];

  constructor(
    private readonly t: Translate,
    private readonly form: FormData,
  ) {}

  text(name: string, label: MessageKey, limit: number, whenEmpty?: MessageKey): string {
    const value = tidyText(String(this.form.get(name) ?? ""));
    if (whenEmpty && value === "") this.refuse(name, this.t(whenEmpty));
    if (countCharacters(value) > limit)
      this.refuse(name, this.t("problem.tooLong", { name: this.t(label), limit }));
    return value;
  }

  /** In E.164 form. */
  phone(country: string, isRequired = true): string {
    const typed = String(this.form.get("phone") ?? "").trim();
    const phone = parsePhone(typed, country);
    if (!phone && (typed || isRequired))
      this.refuse("phone", this.t(typed ? "problem.phoneInvalid" : "problem.phoneMissing"));
    return phone?.e164 ?? "";
  }

  password(name: string, isNew: boolean): string {
    const value = String(this.form.get(name) ?? "");
    const { passwordMin: minimum, password: maximum } = LIMITS;
    const fits = value.length >= (isNew ? minimum : 1) && value.length <= maximum;
    if (!fits)
      this.refuse(
        name,
        this.t(isNew ? "problem.passwordWeak" : "problem.passwordMissing", { minimum, maximum }),
      );
    return value;
  }

  refuse(fieldId: string, message: string): void {
    this.#problems.push({ message, fieldId });
  }

  requireValid(): void {
    if (this.#problems.length > 0) throw new Invalid(this.#problems);
  }
}
