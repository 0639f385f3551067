import { eq } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { WireOtp } from "~/v5/contract/account";
import type { UpdateProfileRequest } from "~/v5/contract/account-request";
import { passcodeChannels, redeemPasscode, sendPasscode } from "../auth/passcodes";
import { passwordChange, requirePassword } from "../auth/passwords";
import type { Customer } from "../auth/tokens";
import { atomically, retryOnStaleRead, type Statement } from "../db/batch";
import { violates } from "../db/errors";
import { customers } from "../db/tables/customers";
import type { Caller } from "../http/caller";
import { Refused } from "../runtime/refused";
import type { Services } from "../runtime/services";
import { requireBranchesOfBusiness } from "../venues/find-branch";
import { requireE164 } from "../venues/require-phone";
import { joinAccounts } from "./join-accounts";
import {
  earlierAccountsOf,
  holderOfPhone,
  noteFormerPhone,
  phoneTaken,
  takeFromUnproved,
} from "./phone-holders";

/**
 * Where passcodes are sent, a number that the account has not proved is only sent one. Elsewhere the
 * password changes the number, though never back to one that it has lost.
 * A new password logs the other devices out.
 */
export async function updateProfile(
  services: Services,
  customer: Customer,
  request: UpdateProfileRequest,
  caller: Caller & { token: string },
): Promise<WireOtp | undefined> {
  const { db, env } = services;
  const { id, businessId } = customer;
  const {
    name = customer.name,
    email = customer.email,
    password,
    current_password = "",
    channel,
  } = request;
  const [branch] = await requireBranchesOfBusiness(services, businessId);
  const phone = request.phone === undefined ? undefined : requireE164(branch, request.phone);
  const sendsPasscodes = passcodeChannels(env, branch).length > 0;
  const isNew = phone !== customer.phone || customer.hasLostPhone;
  const typedPhone = !sendsPasscodes && isNew ? phone : undefined;
  if ((password || typedPhone) && customer.passwordHash) {
    await requirePassword(db, [customer], {
      businessId,
      phone: customer.phone ?? "",
      client: caller.client,
      password: current_password,
    });
  }
  if (typedPhone && (typedPhone === customer.phone || customer.lostPhones.includes(typedPhone)))
    throw new Refused("phone_lost", "This number was taken from the account, for its real owner");
  const otp =
    phone && sendsPasscodes && (isNew || !customer.isVerified)
      ? await sendPasscode(
          services,
          branch,
          { phone, channel, purpose: { kind: "phone", customerId: id } },
          caller,
        )
      : undefined;

  await unlessPhoneIsTaken(db, [
    db.update(customers).set({ name, email }).where(eq(customers.id, id)),
    ...(typedPhone ? phoneChange(db, customer, typedPhone, false) : []),
    ...(password ? await passwordChange(db, customer, password, caller.token) : []),
  ]);
  return otp;
}

/** That a number is taken is told only to someone who has shown that it is theirs. */
export async function changePhone(
  services: Services,
  customer: Customer,
  request: { request_id: string; otp: string },
): Promise<void> {
  const { db } = services;
  const { phone, purpose } = await redeemPasscode(services, "phone", request);
  if (purpose.customerId !== customer.id)
    throw new Refused("forbidden", "The passcode is another customer's");
  await retryOnStaleRead(async () => {
    const holder = await holderOfPhone(db, customer.businessId, phone);
    // They lost it by logging in with a passcode on another device, so both accounts are theirs.
    const isAlsoTheirs = customer.hasLostPhone && customer.phone === phone && holder?.isVerified;
    await unlessPhoneIsTaken(db, [
      ...(isAlsoTheirs ? joinAccounts(db, customer, holder) : []),
      takeFromUnproved(db, customer.businessId, phone, customer.id),
      ...phoneChange(db, customer, phone, true),
    ]);
  });
}

/** Brings in an account that was made with this number before it was proved, for whoever knows its password. */
export function claimAccount(
  db: DrizzleD1Database,
  customer: Customer,
  password: string,
  { client }: Caller,
): Promise<void> {
  const guess = { businessId: customer.businessId, phone: customer.phone ?? "", client, password };
  return retryOnStaleRead(async () => {
    // A repeat finds the password on the customer's own account.
    const accounts = [...(await earlierAccountsOf(db, customer)), customer];
    const opened = await requirePassword(db, accounts, guess);
    if (opened !== customer) await atomically(db, joinAccounts(db, customer, opened));
  });
}

function phoneChange(
  db: DrizzleD1Database,
  customer: Customer,
  phone: string,
  isVerified: boolean,
): Statement[] {
  return [
    ...(phone === customer.phone ? [] : [noteFormerPhone(db, customer.id)]),
    db
      .update(customers)
      .set({ phone, isVerified, hasLostPhone: false })
      .where(eq(customers.id, customer.id)),
  ];
}

function unlessPhoneIsTaken(
  db: DrizzleD1Database,
  statements: readonly Statement[],
): Promise<void> {
  return atomically(db, statements).catch((error: unknown) => {
    throw violates(error, "UNIQUE constraint") ? phoneTaken() : error;
  });
}
