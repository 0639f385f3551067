import type { Context } from "hono";
import { storedKeyOf } from "../auth/operator-keys";
import type { ApiEnv } from "../http/router";
import { Refused } from "../runtime/refused";
import { type Branch, findBranchById } from "../venues/find-branch";

export const DESK_CALL = { security: [{ deskKey: [] }], "x-sufra": true as const };

/** A branch, and the key that has opened its desk. */
export type Desk = Branch & { readonly keyId: number };

export async function requireDesk(context: Context<ApiEnv>): Promise<Desk> {
  const key = await storedKeyOf(context);
  const branch = key?.branchId && (await findBranchById(context.var.services, key.branchId));
  if (!branch) throw new Refused("unauthorized", "This call needs the key to a branch's desk");
  return { ...branch, keyId: key.id };
}
