import { eq, type SQL } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { Context, MiddlewareHandler } from "hono";
import { businesses, ownerKeys } from "../db/tables/venues";
import { bearerOf } from "../http/caller";
import type { ApiEnv } from "../http/router";
import { Refused } from "../runtime/refused";
import { hasHash, sha256Hex } from "../secrets/digest";

export const OPERATOR_CALL = { security: [{ key: [] }], "x-sufra": true as const };

/** Lets in the platform's key, and an owner's for that owner's business. */
export const requireKey: MiddlewareHandler<ApiEnv> = async (context, next) => {
  if (!(await hasHash(bearerOf(context), context.env.PLATFORM_KEY_HASH))) {
    const owner = await storedKeyOf(context);
    if (!owner)
      throw new Refused("unauthorized", "This call needs the platform key, or an owner's");
    if (owner.branchId !== null) throw new Refused("forbidden", "A desk's key opens only its desk");
    context.set("ownedBusinessId", owner.businessId);
  }
  await next();
};

export function requirePlatformKey({ var: { ownedBusinessId } }: Context<ApiEnv>): void {
  if (ownedBusinessId !== undefined)
    throw new Refused("forbidden", "This needs the platform key, not an owner's");
}

export async function storedKeyOf(
  context: Context<ApiEnv>,
): Promise<typeof ownerKeys.$inferSelect | undefined> {
  const hash = await sha256Hex(bearerOf(context) ?? "");
  return context.var.services.db.select().from(ownerKeys).where(eq(ownerKeys.hash, hash)).get();
}

/** Keeps an owner's key to the rows of its own business. */
export function ownerScope(
  { var: { ownedBusinessId } }: Context<ApiEnv>,
  businessId: SQLiteColumn,
): SQL | undefined {
  return ownedBusinessId === undefined ? undefined : eq(businessId, ownedBusinessId);
}

/** The id of the business with that id in its venue file, if the key reaches it. */
export async function requireBusiness(context: Context<ApiEnv>, key: string): Promise<number> {
  const { services, ownedBusinessId } = context.var;
  const business = await services.db.select().from(businesses).where(eq(businesses.key, key)).get();
  if (ownedBusinessId !== undefined && ownedBusinessId !== business?.id)
    throw new Refused("forbidden", "The key is for another business");
  if (!business) throw new Refused("not_found", `There is no venue "${key}"`);
  return business.id;
}
