import type { RegisterRequest } from "~/v5/contract/account-request";
import { redeemPasscode } from "../auth/passcodes";
import { hashPassword, requirePassword } from "../auth/passwords";
import type { Customer } from "../auth/tokens";
import { atomically } from "../db/batch";
import { customers } from "../db/tables/customers";
import type { Caller } from "../http/caller";
import { addressLimit } from "../limits/address-limits";
import { countUse } from "../limits/rate-limit";
import { Refused } from "../runtime/refused";
import type { Services } from "../runtime/services";
import type { Branch } from "../venues/find-branch";
import { requireE164 } from "../venues/require-phone";
import { accountsWithPhone, holderOfPhone, phoneTaken, takeFromUnproved } from "./phone-holders";

function passwordRequired(): Refused {
  return new Refused("password_required", "This venue sends no passcodes, so it needs a password");
}

/** The first login makes the account. It never opens one that only claimed the number, which may be a stranger's. */
export async function logInByPasscode(
  services: Services,
  request: { request_id: string; otp: string },
): Promise<Customer> {
  const { db } = services;
  const { businessId, phone, purpose } = await redeemPasscode(services, "login", request);
  const { name, email } = purpose;
  const createdAt = new Date().toISOString();
  await atomically(db, [
    takeFromUnproved(db, businessId, phone),
    db
      .insert(customers)
      .values({ businessId, phone, name, email, isVerified: true, createdAt })
      .onConflictDoNothing(),
  ]);
  const customer = await holderOfPhone(db, businessId, phone);
  if (!customer?.isVerified) throw new Error("The customer was not stored");
  return customer;
}

export async function logInByPassword(
  { db }: Services,
  branch: Branch,
  request: { phone: string; password?: string | undefined },
  { client }: Caller,
): Promise<Customer> {
  const { businessId } = branch;
  const { password } = request;
  if (!password) throw passwordRequired();
  const phone = requireE164(branch, request.phone);
  const accounts = await accountsWithPhone(db, businessId, phone);
  return requirePassword(db, accounts, { businessId, phone, client, password });
}

export async function registerWithPassword(
  { db }: Services,
  branch: Branch,
  request: RegisterRequest,
  { client }: Caller,
): Promise<Customer> {
  const { businessId } = branch;
  const { name = "", email, password } = request;
  if (!password) throw passwordRequired();
  const phone = requireE164(branch, request.phone);
  await countUse(db, addressLimit("new accounts", businessId, client));
  const passwordHash = await hashPassword(password);
  const [customer] = await db
    .insert(customers)
    .values({
      businessId,
      phone,
      name,
      email,
      passwordHash,
      isVerified: false,
      createdAt: new Date().toISOString(),
    })
    .onConflictDoNothing()
    .returning();
  if (!customer) throw phoneTaken();
  return customer;
}
