import { and, eq } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { RegisterRequest } from "~/v5/contract/account-request";
import { customers, tokens } from "../db/tables/customers";
import type { Caller } from "../http/caller";
import { Refused } from "../http/refusals";
import { addressLimit } from "../limits/address-limits";
import { countUse } from "../limits/rate-limit";
import type { Services } from "../runtime/services";
import type { Branch } from "../venues/find-branch";
import { requireE164 } from "../venues/require-phone";
import { redeemPasscode } from "./passcodes";
import { hashPassword, requirePassword } from "./passwords";
import type { Customer } from "./tokens";

export function findCustomer(
  db: DrizzleD1Database,
  businessId: number,
  phone: string,
): Promise<Customer | undefined> {
  return db
    .select()
    .from(customers)
    .where(and(eq(customers.businessId, businessId), eq(customers.phone, phone)))
    .get();
}

export function phoneTaken(): Refused {
  return new Refused("phone_taken", "This phone number already has an account");
}

function passwordRequired(): Refused {
  return new Refused("password_required", "This venue sends no passcodes, so it needs a password");
}

/** The first login makes the account. */
export async function logInByPasscode(
  services: Services,
  request: { request_id: string; otp: string },
): Promise<Customer> {
  const { db } = services;
  const {
    businessId,
    phone,
    purpose: { name, email },
  } = await redeemPasscode(services, "login", request);
  const createdAt = new Date().toISOString();
  await db
    .insert(customers)
    .values({ businessId, phone, name, email, isVerified: true, createdAt })
    .onConflictDoNothing();
  const customer = await findCustomer(db, businessId, phone);
  if (!customer) throw new Error("The customer was not stored");
  if (customer.isVerified) return customer;

  // Whoever set its password never showed that the number was theirs, and this customer has.
  const proven = { isVerified: true, passwordHash: null };
  await db.batch([
    db.update(customers).set(proven).where(eq(customers.id, customer.id)),
    db.delete(tokens).where(eq(tokens.customerId, customer.id)),
  ]);
  return { ...customer, ...proven };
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
  const customer = await findCustomer(db, businessId, phone);
  await requirePassword(db, customer?.passwordHash, { businessId, phone, client, password });
  return customer as Customer;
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
