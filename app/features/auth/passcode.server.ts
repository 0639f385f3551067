import { z } from "zod";
import { MINUTE_MS } from "~/domain/duration";
import { CHANNELS, PASSCODE_DIGITS, type SentPasscode } from "~/domain/passcode";
import { bareDigits } from "~/domain/text";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { schemaCookie } from "~/edge/cookies/schema-cookie.server";
import { readablePhone } from "../account/details.server";
import { Invalid } from "../forms/answer.server";
import { apiFor } from "./session.server";

const pending = z.object({
  businessId: z.int(),
  purpose: z.enum(["login", "guest", "phone"]),
  phone: z.string(),
  sentAt: z.number(),
  requestId: z.string(),
  channel: z.enum(CHANNELS),
  resendSeconds: z.number(),
  isPrinted: z.boolean(),
});

type PendingPasscode = z.output<typeof pending>;

type Purpose = PendingPasscode["purpose"];

export interface PasscodeView {
  readonly sentTo: string;
  readonly isPrinted: boolean;
  /** Until another may be asked for. */
  readonly waitSeconds: number;
  readonly sentAt: number;
}

/** It lets a customer leave for their messages, and come back to the same step. */
export const PASSCODE_COOKIE = schemaCookie<PendingPasscode>(pending, {
  name: "sufra_passcode",
  lastsMs: 30 * MINUTE_MS,
});

export function pendingPasscode(
  { cookies }: RequestContext,
  venue: Venue,
  purpose: Purpose,
): PendingPasscode | undefined {
  const saved = cookies.readAt(venue, PASSCODE_COOKIE);
  return saved?.purpose === purpose ? saved : undefined;
}

export function awaitPasscode(
  { cookies }: RequestContext,
  { businessId }: Venue,
  purpose: Purpose,
  phone: string,
  sent: SentPasscode,
): void {
  cookies.write(PASSCODE_COOKIE, { ...sent, businessId, purpose, phone, sentAt: Date.now() });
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
        fieldId: "passcode",
      },
    ]);
  }
  const result = await redeem(sent, code);
  context.cookies.clear(PASSCODE_COOKIE);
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
