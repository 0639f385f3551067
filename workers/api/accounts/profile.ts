import { and, eq, ne } from "drizzle-orm";
import type { WireOtp } from "~/v5/contract/account";
import type { UpdateProfileRequest } from "~/v5/contract/account-request";
import { atomically } from "../db/batch";
import { violates } from "../db/errors";
import { customers, tokens } from "../db/tables/customers";
import type { Caller } from "../http/caller";
import { Refused } from "../http/refusals";
import type { Services } from "../runtime/services";
import { sha256Hex } from "../secrets/digest";
import { requireBranchesOfBusiness } from "../venues/find-branch";
import { requireE164 } from "../venues/require-phone";
import { phoneTaken } from "./login";
import { redeemPasscode, sendPasscode } from "./passcodes";
import { hashPassword, requirePassword } from "./passwords";
import type { Customer } from "./tokens";

/** A new phone number is only sent a passcode. A new password logs the other devices out. */
export async function updateProfile(
  services: Services,
  customer: Customer,
  request: UpdateProfileRequest,
  caller: Caller & { token: string },
): Promise<{ updated: Customer; otp: WireOtp | undefined }> {
  const { db } = services;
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
  if (password && customer.passwordHash) {
    await requirePassword(db, customer.passwordHash, {
      businessId,
      phone: customer.phone ?? "",
      client: caller.client,
      password: current_password,
    });
  }
  const otp =
    phone && phone !== customer.phone
      ? await sendPasscode(
          services,
          branch,
          { phone, channel, purpose: { kind: "phone", customerId: id } },
          caller,
        )
      : undefined;

  const changes = { name, email, ...(password && { passwordHash: await hashPassword(password) }) };
  const otherLogins = and(
    eq(tokens.customerId, id),
    ne(tokens.hash, await sha256Hex(caller.token)),
  );
  await atomically(db, [
    db.update(customers).set(changes).where(eq(customers.id, id)),
    ...(password ? [db.delete(tokens).where(otherLogins)] : []),
  ]);
  return { updated: { ...customer, ...changes }, otp };
}

/** That a number is taken is told only to someone who has shown that it is theirs. */
export async function changePhone(
  services: Services,
  customer: Customer,
  request: { request_id: string; otp: string },
): Promise<Customer> {
  const { phone, purpose } = await redeemPasscode(services, "phone", request);
  if (purpose.customerId !== customer.id)
    throw new Refused("forbidden", "The passcode is another customer's");
  try {
    await services.db
      .update(customers)
      .set({ phone, isVerified: true })
      .where(eq(customers.id, customer.id));
  } catch (error) {
    throw violates(error, "UNIQUE constraint") ? phoneTaken() : error;
  }
  return { ...customer, phone, isVerified: true };
}
