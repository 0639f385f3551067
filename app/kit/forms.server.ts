// Every form is read one way: `answerForm` wraps the action, and `parseForm` reads its fields.

import { parse, type SubmissionResult } from "@conform-to/react";
import { parseWithZod } from "@conform-to/zod/v4";
import { data } from "@remix-run/cloudflare";
import { z } from "zod";
import { latinDigits } from "~/domain/digits";
import { LIMITS } from "~/domain/limits";
import type { MessageKey, Translate } from "~/domain/messages";
import { type Currency, fromDecimal, type Money } from "~/domain/money";
import { parsePhone } from "~/domain/phone";
import { countCharacters, tidyText } from "~/domain/text";
import { plainFields } from "~/edge/forms";
import { idFrom } from "~/edge/parameters";
import { errorScreen } from "~/edge/responses";
import { ApiOutage, ApiRefusal } from "~/v5/client/failures";
import { isPasswordField } from "./form-answer";
import type { Problem } from "./refusals.server";
import { refusalProblem } from "./refusals.server";

export type FormResult = Response | ReturnType<typeof data<SubmissionResult>>;

/** Thrown to bring a form back with what is wrong with it. */
export class Invalid extends Error {
  constructor(readonly problems: readonly Problem[]) {
    super("The form was refused");
  }
}

/** Does what a form asks, or brings it back with the reason. */
export async function answerForm(
  t: Translate,
  form: FormData,
  act: () => Promise<FormResult>,
  whenDown: MessageKey = "problem.venueUnreachable",
): Promise<FormResult> {
  try {
    return await act();
  } catch (error) {
    const isOutage = error instanceof ApiOutage;
    const problems = isOutage ? [{ message: t(whenDown) }] : problemsOf(t, error);
    return data(formAnswer(form, problems), isOutage ? 503 : 422);
  }
}

/** The form with all that was typed but a password. With no problems, it comes back unjudged. */
export function formAnswer(form: FormData, problems: readonly Problem[] = []): SubmissionResult {
  const error: Record<string, string[]> = {};
  for (const { field = "", message } of problems) error[field] = [...(error[field] ?? []), message];
  const submission = parse(plainFields(form), { resolve: () => ({ error }) });
  return submission.reply({ hideFields: [...form.keys()].filter(isPasswordField) });
}

/** Throws all that is wrong with the fields at once, in the schema's order. */
export function parseForm<Value>(form: FormData, schema: z.ZodType<Value>): Value {
  const submission = parseWithZod(plainFields(form), { schema });
  if (submission.status === "success") return submission.value;
  throw new Invalid(
    Object.entries(submission.error ?? {}).flatMap(([field, messages]) =>
      (messages ?? []).map((message) => ({ field, message })),
    ),
  );
}

/** For a form with several buttons, which must not guess which one was pressed. */
export function requireIntent(t: Translate, form: FormData, ...intents: string[]): void {
  if (!intents.includes(String(form.get("intent"))))
    throw new Invalid([{ message: t("problem.noButton") }]);
}

/** What to tell the customer. An error that is neither theirs nor the API's is thrown on. */
export function problemsOf(t: Translate, error: unknown): readonly Problem[] {
  if (error instanceof Invalid) return error.problems;
  if (error instanceof ApiOutage) return [{ message: t("problem.venueUnreachable") }];
  if (!(error instanceof ApiRefusal)) throw error;
  return [refusalProblem(t, error)];
}

/** Any field, as text. Conform takes an empty one for a missing one. */
export const typedText = z
  .string()
  .optional()
  .transform((typed) => typed ?? "");

export function textField(
  t: Translate,
  label: MessageKey,
  limit: number,
  whenEmpty?: MessageKey,
): z.ZodType<string> {
  return typedText
    .transform(tidyText)
    .refine((value) => !whenEmpty || value !== "", whenEmpty && t(whenEmpty))
    .refine(
      (value) => countCharacters(value) <= limit,
      t("problem.tooLong", { name: t(label), limit }),
    );
}

export function nameField(t: Translate): z.ZodType<string> {
  return textField(t, "contact.name", LIMITS.customerName, "problem.nameMissing");
}

/** In E.164 form. An optional one that is left empty stays empty. */
export function phoneField(t: Translate, country: string, isRequired = true): z.ZodType<string> {
  return typedText.transform((typed, context) => {
    const phone = parsePhone(typed.trim(), country);
    if (!phone && typed.trim()) context.addIssue(t("problem.phoneInvalid"));
    else if (!phone && isRequired) context.addIssue(t("problem.phoneMissing"));
    return phone?.e164 ?? "";
  });
}

export function passwordField(t: Translate, kind: "new" | "current"): z.ZodType<string> {
  const { passwordMin: minimum, password: maximum } = LIMITS;
  return typedText.refine(
    ({ length }) => length >= (kind === "new" ? minimum : 1) && length <= maximum,
    t(kind === "new" ? "problem.passwordWeak" : "problem.passwordMissing", { minimum, maximum }),
  );
}

/** In any script's digits, with a point or a comma. An empty field is nothing. */
export function amountField(t: Translate, currency: Currency): z.ZodType<Money> {
  // Either sign may be the decimal one, so more digits than the currency has would be a guess.
  const written = new RegExp(`^(\\d{0,9})(?:[.,\u066b．，](\\d{0,${currency.digits}}))?$`);
  const example = (2.5).toFixed(currency.digits);
  return typedText.transform((typed, issues): Money => {
    const [isRead, whole, decimals] = written.exec(latinDigits(typed).trim()) ?? [];
    if (isRead === undefined) issues.addIssue(t("desk.amountInvalid", { example }));
    return fromDecimal(`0${whole ?? ""}.${decimals || 0}`, currency);
  });
}

/** For a hidden field that names a row of the page. */
export function requireId(form: FormData, name: string): number {
  const id = idFrom(form.get(name));
  if (id === undefined) throw errorScreen(400);
  return id;
}
