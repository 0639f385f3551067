import { data } from "@remix-run/cloudflare";
import type { MessageKey, Translate } from "~/domain/messages";
import { durationText } from "~/edge/language/duration-text";
import type { FormProblem } from "~/ui/error-summary";
import { ApiOutage, ApiRefusal } from "~/v5/client/failures";
import type { RefusalCode } from "~/v5/contract/refusal";
import type { FormAnswer } from "./answer";

export type FormResult = Response | ReturnType<typeof data<FormAnswer>>;

/** Thrown to bring a form back with what is wrong with it. */
export class Invalid extends Error {
  constructor(readonly problems: readonly FormProblem[]) {
    super("The form was refused");
  }
}

type Wording = readonly [message: MessageKey, field?: string];

const REFUSALS: Readonly<Record<string, Wording>> = {
  phone_invalid: ["problem.phoneInvalid", "phone"],
  phone_taken: ["refusal.phone_taken", "phone"],
  login_failed: ["refusal.login_failed", "password"],
  password_required: ["refusal.settingsChanged"],
  passcode_not_offered: ["refusal.settingsChanged"],
  passcode_too_soon: ["refusal.passcode_too_soon"],
  passcode_wrong: ["refusal.passcode_wrong", "passcode"],
  passcode_lapsed: ["refusal.passcode_lapsed", "passcode"],
  passcode_locked: ["refusal.passcode_locked", "passcode"],
  too_many_tries: ["refusal.too_many_tries"],
  sender_down: ["refusal.sender_down"],
  gateway_down: ["notice.gatewayDown"],
  payment_not_offered: ["problem.paymentInvalid", "paymentType"],
  total_changed: ["refusal.priceChanged"],
  status_not_allowed: ["refusal.status_not_allowed"],
  account_in_use: ["refusal.account_in_use"],
  wallet_not_empty: ["refusal.wallet_not_empty", "forfeit"],
  too_many_locations: ["refusal.too_many_locations"],
  reservation_not_offered: ["refusal.reservation_not_offered"],
  party_too_large: ["refusal.party_too_large", "party"],
  time_not_offered: ["refusal.time_not_offered", "time"],
  time_taken: ["refusal.time_taken", "time"],
  table_taken: ["refusal.table_taken", "table"],
  table_unknown: ["problem.table_unknown", "table"],
  feedback_not_offered: ["refusal.feedback_not_offered"],
  answer_refused: ["refusal.answer_refused"],
  out_of_zone: ["delivery.gone", "place"],
} satisfies Partial<Record<RefusalCode, Wording>>;

/** What to tell the customer. An error that is neither theirs nor the API's is thrown on. */
export function problemsOf(t: Translate, error: unknown): readonly FormProblem[] {
  if (error instanceof Invalid) return error.problems;
  if (error instanceof ApiOutage) return [{ message: t("problem.venueUnreachable") }];
  if (!(error instanceof ApiRefusal)) throw error;
  const { code, message, retryAfterSeconds: seconds = 60 } = error.facts;
  const [key, fieldId] = (Object.hasOwn(REFUSALS, code) && REFUSALS[code]) || ["refusal.other"];
  const minutes = Math.ceil(seconds / 60);
  const time =
    seconds < 60
      ? t("food.seconds", { count: seconds })
      : durationText(t, minutes > 60 ? Math.ceil(minutes / 60) * 60 : minutes);
  return [{ message: t(key, { message, time }), fieldId }];
}

export function typedIn(form: FormData): FormAnswer["typed"] {
  return Object.fromEntries(
    [...form]
      .filter(([name]) => !/password/i.test(name))
      .map(([name, value]) => [name, String(value)]),
  );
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
