import { bareDigits } from "~/domain/digits";
import { PASSCODE_DIGITS, type SentPasscode } from "~/domain/passcode";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { readablePhone } from "~/kit/customer-text.server";
import { Invalid } from "~/kit/forms.server";
import type { Stored } from "~/visitor/cookies.server";
import { apiFor } from "./account.server";

type PendingPasscode = Stored<"passcode">;

type Purpose = PendingPasscode["purpose"];

export interface PasscodeView {
  readonly sentTo: string;
  readonly isPrinted: boolean;
  /** Until another may be asked for. */
  readonly waitSeconds: number;
  readonly sentAt: number;
}

export function pendingPasscode(
  { visitor }: RequestContext,
  venue: Venue,
  purpose: Purpose,
): PendingPasscode | undefined {
  const saved = visitor.at(venue).passcode.get();
  return saved?.purpose === purpose ? saved : undefined;
}

export function awaitPasscode(
  { visitor }: RequestContext,
  venue: Venue,
  purpose: Purpose,
  phone: string,
  sent: SentPasscode,
): void {
  visitor.at(venue).passcode.set({ ...sent, purpose, phone, sentAt: Date.now() });
}

export function secondsToResend({ sentAt, resendSeconds }: PendingPasscode): number {
  return Math.max(0, Math.ceil(resendSeconds - (Date.now() - sentAt) / 1000));
}

function requirePending(context: RequestContext, venue: Venue, purpose: Purpose): PendingPasscode {
  const saved = pendingPasscode(context, venue, purpose);
  if (!saved) throw new Invalid([{ message: context.t("refusal.passcode_lapsed") }]);
  return saved;
}

export async function resendPasscode(
  context: RequestContext,
  venue: Venue,
  purpose: Purpose,
): Promise<void> {
  const earlier = requirePending(context, venue, purpose);
  awaitPasscode(
    context,
    venue,
    purpose,
    earlier.phone,
    await apiFor(context, venue).accounts.resendPasscode(earlier),
  );
}

/** Hands the typed code to `redeem`. What cannot be a code does not cost one of the five tries. */
export async function redeemPasscode<Result>(
  context: RequestContext,
  venue: Venue,
  purpose: Purpose,
  form: FormData,
  redeem: (sent: PendingPasscode, code: string) => Promise<Result>,
): Promise<Result> {
  const sent = requirePending(context, venue, purpose);
  const code = bareDigits(String(form.get("passcode") ?? ""));
  if (!/^\d+$/.test(code) || code.length !== PASSCODE_DIGITS) {
    throw new Invalid([
      {
        message: context.t("problem.passcodeMissing", { digits: PASSCODE_DIGITS }),
        field: "passcode",
      },
    ]);
  }
  const result = await redeem(sent, code);
  context.visitor.at(venue).passcode.clear();
  return result;
}

export function passcodeView(
  context: RequestContext,
  venue: Venue,
  purpose: Purpose,
): PasscodeView | undefined {
  const sent = pendingPasscode(context, venue, purpose);
  if (!sent) return undefined;
  const phone = `\u2066${readablePhone(sent.phone).replaceAll(" ", "\u00a0")}\u2069`;
  return {
    sentTo: context.t(`passcode.sentBy_${sent.channel}`, { phone }),
    isPrinted: sent.isPrinted,
    waitSeconds: secondsToResend(sent),
    sentAt: sent.sentAt,
  };
}
