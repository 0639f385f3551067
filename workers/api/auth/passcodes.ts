import { and, eq, sql } from "drizzle-orm";
import { bareDigits } from "~/domain/digits";
import { MINUTE_MS } from "~/domain/duration";
import { type Channel, PASSCODE_DIGITS, RESEND_SECONDS } from "~/domain/passcode";
import { log } from "~/log/log.server";
import type { WireOtp } from "~/v5/contract/account";
import { type PasscodePurpose, passcodes } from "../db/tables/customers";
import type { Caller } from "../http/caller";
import { countUse, type RateLimit, takeBackUse } from "../limits/rate-limit";
import { messageCaps } from "../messages/caps";
import { MessageRejected } from "../messages/message";
import { senderOf } from "../messages/sender";
import { translatorFor } from "../messages/translator";
import { Refused } from "../runtime/refused";
import type { Bindings, Services } from "../runtime/services";
import { randomSecret, sha256Hex } from "../secrets/digest";
import { type Branch, requireBranchesOfBusiness } from "../venues/find-branch";
import { presenterFor } from "../venues/presenter";

type Passcode = typeof passcodes.$inferSelect;

interface PasscodeRequest extends Pick<Passcode, "phone" | "channel" | "purpose"> {
  readonly requestId?: string;
}

const LIFE_MS = 5 * MINUTE_MS;
const TRIES = 5;

/** Empty where the venue has turned passcodes off, or nothing can send them. */
export function passcodeChannels(env: Bindings, { file }: Branch): readonly Channel[] {
  return (!file.disable_otp && senderOf(env)?.channelsFor("passcode")) || [];
}

export async function sendPasscode(
  { db, env }: Services,
  branch: Branch,
  request: PasscodeRequest,
  caller: Caller,
): Promise<WireOtp> {
  const { phone, channel, purpose, requestId = randomSecret() } = request;
  const { businessId } = branch;
  const sender = senderOf(env);
  if (!sender || !passcodeChannels(env, branch).includes(channel))
    throw new Refused("passcode_not_offered", `This venue sends no passcodes by ${channel}`);

  const timer: RateLimit = {
    key: `timer ${businessId} ${phone}`,
    limit: 1,
    windowMs: RESEND_SECONDS * 1000,
    code: "passcode_too_soon",
    message: `Wait ${RESEND_SECONDS} seconds between passcodes`,
  };
  const limits = [timer, ...messageCaps(branch, "passcode", phone, caller.client)];
  for (const limit of limits) await countUse(db, limit);

  // It is sent before it is stored, so that a failed resend leaves the earlier code good.
  const code = randomCode();
  const text = await passcodeText(branch, code, caller);
  const isSent = await sender
    .send({ kind: "passcode", to: phone, channel, text, value: code })
    .catch(async (error: unknown) => {
      log("error", "A passcode was not sent", {}, error);
      if (error instanceof MessageRejected)
        for (const limit of limits) await takeBackUse(db, limit);
      throw new Refused("sender_down", "The passcode could not be sent. Try again");
    });
  if (!isSent)
    throw new Refused("phone_invalid", "This number cannot be sent a passcode", {
      unreachable: true,
    });

  const fresh = {
    codeHash: await sha256Hex(requestId + code),
    tries: 0,
    expiresAt: Date.now() + LIFE_MS,
  };
  await db
    .insert(passcodes)
    .values({
      ...fresh,
      requestHash: await sha256Hex(requestId),
      businessId,
      phone,
      channel,
      purpose,
    })
    .onConflictDoUpdate({ target: passcodes.requestHash, set: fresh });
  return {
    request_id: requestId,
    channel,
    resend_in: RESEND_SECONDS,
    expires_in: LIFE_MS / 1000,
    printed: sender.isPrinted,
  };
}

export async function resendPasscode(
  services: Services,
  requestId: string,
  caller: Caller,
): Promise<WireOtp> {
  const earlier = await services.db
    .select()
    .from(passcodes)
    .where(eq(passcodes.requestHash, await sha256Hex(requestId)))
    .get();
  if (!earlier) throw lapsed();
  const [branch] = await requireBranchesOfBusiness(services, earlier.businessId);
  return sendPasscode(services, branch, { ...earlier, requestId }, caller);
}

/** Uses a passcode up. The try is counted before the code is compared, so many at once gain nothing. */
export async function redeemPasscode<Kind extends PasscodePurpose["kind"]>(
  { db }: Services,
  kind: Kind,
  { request_id, otp }: { request_id: string; otp: string },
): Promise<Passcode & { purpose: { kind: Kind } }> {
  const isAsked = eq(passcodes.requestHash, await sha256Hex(request_id));
  const [passcode] = await db
    .update(passcodes)
    .set({ tries: sql`tries + 1` })
    .where(isAsked)
    .returning();
  if (passcode?.purpose.kind !== kind || passcode.expiresAt <= Date.now()) throw lapsed();

  const codeHash = await sha256Hex(request_id + bareDigits(otp));
  if (passcode.tries > TRIES || codeHash !== passcode.codeHash) {
    throw passcode.tries >= TRIES
      ? new Refused("passcode_locked", "Too many wrong tries. Ask for a new passcode")
      : new Refused("passcode_wrong", "The passcode is wrong");
  }
  const [used] = await db
    .delete(passcodes)
    .where(and(isAsked, eq(passcodes.codeHash, codeHash)))
    .returning();
  if (!used) throw lapsed();
  return used as Passcode & { purpose: { kind: Kind } };
}

function lapsed(): Refused {
  return new Refused("passcode_lapsed", "The passcode has expired or been used. Ask for a new one");
}

/** From 64 bits, so that no code is noticeably likelier than another. */
function randomCode(): string {
  return String(BigInt(`0x${randomSecret(8)}`) % 10n ** BigInt(PASSCODE_DIGITS)).padStart(
    PASSCODE_DIGITS,
    "0",
  );
}

/** The last line lets a phone fill the code in, and only on that site. */
async function passcodeText(
  branch: Branch,
  code: string,
  { language, site }: Caller,
): Promise<string> {
  const venue = presenterFor(branch, language).text(branch.file.name);
  const text = (await translatorFor(language))("sms.passcode", { code, venue });
  const host = site ? new URL(site).hostname : branch.file.domain;
  return host ? `${text}\n\n@${host} #${code}` : text;
}
