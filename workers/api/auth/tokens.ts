import { and, eq, getTableColumns, gt } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { Context } from "hono";
import { DAY_MS } from "~/domain/duration";
import { customers, tokens } from "../db/tables/customers";
import { bearerOf } from "../http/caller";
import type { ApiEnv } from "../http/router";
import { Refused } from "../runtime/refused";
import { randomSecret, sha256Hex } from "../secrets/digest";

export type Customer = typeof customers.$inferSelect;

const TOKEN_MS = 90 * DAY_MS;

export async function issueToken(
  db: DrizzleD1Database,
  holder: Pick<typeof tokens.$inferInsert, "businessId" | "customerId" | "phone">,
): Promise<string> {
  const token = randomSecret(32);
  await db
    .insert(tokens)
    .values({ ...holder, hash: await sha256Hex(token), expiresAt: Date.now() + TOKEN_MS });
  return token;
}

export async function revokeToken(db: DrizzleD1Database, token: string): Promise<void> {
  await db.delete(tokens).where(eq(tokens.hash, await sha256Hex(token)));
}

async function isLiveToken(token: string): Promise<ReturnType<typeof and>> {
  return and(eq(tokens.hash, await sha256Hex(token)), gt(tokens.expiresAt, Date.now()));
}

/** Nothing, for a guest. A token that is given must be good. */
export async function customerOf(context: Context<ApiEnv>): Promise<Customer | undefined> {
  const token = bearerOf(context);
  if (token === undefined) return undefined;
  const customer = await context.var.services.db
    .select(getTableColumns(customers))
    .from(tokens)
    .innerJoin(customers, eq(customers.id, tokens.customerId))
    .where(await isLiveToken(token))
    .get();
  if (!customer?.phone) throw new Refused("unauthorized", "The token has expired or been revoked");
  return customer;
}

/** `id`, where a path names one, must be the token's own. */
export async function requireCustomer(context: Context<ApiEnv>, id?: number): Promise<Customer> {
  const customer = await customerOf(context);
  if (!customer) throw new Refused("unauthorized", "This call needs a customer's token");
  if (id !== undefined && id !== customer.id)
    throw new Refused("forbidden", "The token is another customer's");
  return customer;
}

export function requireSameBusiness(
  customer: Customer | undefined,
  { businessId }: { businessId: number },
): void {
  if (customer && customer.businessId !== businessId)
    throw new Refused("forbidden", "The token is for another business");
}

export type ProvenPhone = Pick<typeof tokens.$inferSelect, "businessId" | "phone">;

export async function phoneProvenBy(
  db: DrizzleD1Database,
  proof: string,
): Promise<ProvenPhone | undefined> {
  return db
    .select({ businessId: tokens.businessId, phone: tokens.phone })
    .from(tokens)
    .where(await isLiveToken(proof))
    .get();
}
