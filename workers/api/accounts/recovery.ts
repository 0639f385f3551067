import { and, eq, getTableColumns, gt, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { RESET_LINK_MS } from "~/domain/account";
import type { WireFoundAccount } from "~/v5/contract/recovery";
import { passcodeChannels } from "../auth/passcodes";
import { passwordChange, passwordWaitEnd } from "../auth/passwords";
import type { Customer } from "../auth/tokens";
import { atomically, precondition, retryOnStaleRead } from "../db/batch";
import { customers, passwordResets } from "../db/tables/customers";
import { orders } from "../db/tables/orders";
import { findOrders } from "../orders/find-order";
import { Refused } from "../runtime/refused";
import type { Bindings, Services } from "../runtime/services";
import { randomSecret, sha256Hex } from "../secrets/digest";
import type { Branch } from "../venues/find-branch";
import { storedTextIn } from "../venues/presenter";
import { requireE164 } from "../venues/require-phone";
import { accountsWithPhone, noteFormerPhone, phoneLoss } from "./phone-holders";
import { phoneStatusOf } from "./wire-user";

// How staff help a customer who cannot get in. No passcode proves a number here, so a person does.

/** Its owner can always get in by themselves, so staff are given no way into it. */
function opensByPasscode(env: Bindings, branch: Branch, { isVerified }: Customer): boolean {
  return isVerified && passcodeChannels(env, branch).length > 0;
}

export async function findAccounts(
  { db, env }: Services,
  branch: Branch,
  typed: string,
): Promise<WireFoundAccount[]> {
  const accounts = await accountsWithPhone(db, branch.businessId, requireE164(branch, typed));
  const takesPasswords = passcodeChannels(env, branch).length === 0;
  return Promise.all(
    accounts.map(async (account) => ({
      id: account.id,
      name: account.name,
      phone: account.phone ?? "",
      phone_status: phoneStatusOf(account),
      opens_by_passcode: opensByPasscode(env, branch, account),
      opens_by_password: takesPasswords && account.passwordHash !== null,
      reset_link_expires_at: await resetLinkExpiry(db, account.id),
      created_at: account.createdAt,
      orders: await db.$count(orders, eq(orders.customerId, account.id)),
      last_order: account.hasLostPhone ? await lastOrderOf(db, account.id) : null,
    })),
  );
}

async function lastOrderOf(
  db: DrizzleD1Database,
  customerId: number,
): Promise<WireFoundAccount["last_order"]> {
  const [order] = await findOrders(db, eq(orders.customerId, customerId), 1);
  if (!order) return null;
  const text = storedTextIn(undefined, order);
  return { created_at: order.createdAt, items: order.lines.map(({ name }) => text(name)) };
}

async function resetLinkExpiry(db: DrizzleD1Database, customerId: number): Promise<string | null> {
  const link = await db
    .select()
    .from(passwordResets)
    .where(and(eq(passwordResets.customerId, customerId), gt(passwordResets.expiresAt, Date.now())))
    .get();
  return link ? new Date(link.expiresAt).toISOString() : null;
}

async function requireHelpable({ db, env }: Services, branch: Branch, id: number): Promise<void> {
  const account = await db.select().from(customers).where(eq(customers.id, id)).get();
  if (!account?.phone || account.businessId !== branch.businessId)
    throw new Refused("not_found", "There is no such customer");
  if (opensByPasscode(env, branch, account))
    throw new Refused("conflict", "This customer logs in with a passcode, and needs no password");
}

/** The storefront's path at which the customer chooses a new password. */
export async function makeResetLink(
  services: Services,
  branch: Branch,
  customerId: number,
): Promise<{ path: string; expires_at: string }> {
  await requireHelpable(services, branch, customerId);
  const secret = randomSecret();
  const link = { hash: await sha256Hex(secret), expiresAt: Date.now() + RESET_LINK_MS };
  await services.db
    .insert(passwordResets)
    .values({ ...link, customerId })
    .onConflictDoUpdate({ target: passwordResets.customerId, set: link });
  return {
    path: `/${branch.settings.id}/login/reset?secret=${secret}`,
    expires_at: new Date(link.expiresAt).toISOString(),
  };
}

/** Lets the number's real owner register. The account that loses it needs a passcode to take it back. */
export async function releasePhone(services: Services, branch: Branch, id: number): Promise<void> {
  const { db } = services;
  await requireHelpable(services, branch, id);
  await atomically(db, [noteFormerPhone(db, id), phoneLoss(db, eq(customers.id, id))]);
}

export async function requireResetLink(
  db: DrizzleD1Database,
  { businessId }: Branch,
  secret: string,
): Promise<Customer> {
  const customer = await db
    .select(getTableColumns(customers))
    .from(passwordResets)
    .innerJoin(customers, eq(customers.id, passwordResets.customerId))
    .where(
      and(
        eq(passwordResets.hash, await sha256Hex(secret)),
        gt(passwordResets.expiresAt, Date.now()),
      ),
    )
    .get();
  if (customer?.businessId === businessId) return customer;
  throw new Refused(
    "reset_link_lapsed",
    "The link has expired or been used. Ask the venue for a new one",
  );
}

/** Uses the link up, and logs every device out. */
export function resetPassword(
  db: DrizzleD1Database,
  branch: Branch,
  secret: string,
  password: string,
): Promise<Customer> {
  return retryOnStaleRead(async () => {
    const customer = await requireResetLink(db, branch, secret);
    await atomically(db, [
      precondition(
        db,
        sql`exists (select 1 from password_resets where hash = ${await sha256Hex(secret)})`,
      ),
      ...(await passwordChange(db, customer, password)),
      ...(await passwordWaitEnd(db, customer)),
    ]);
    return db
      .select()
      .from(customers)
      .where(eq(customers.id, customer.id))
      .get()
      .then((changed) => changed ?? customer);
  });
}
