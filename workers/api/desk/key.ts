import type { Context } from "hono";
import { storedKeyOf } from "../auth/operator-keys";
import type { ApiEnv } from "../http/router";
import { Refused } from "../runtime/refused";
import { type Branch, findBranchById } from "../venues/find-branch";

export const DESK_CALL = { security: [{ deskKey: [] }], "x-sufra": true as const };

export async function requireDesk(context: Context<ApiEnv>): Promise<Branch> {
  const branchId = (await storedKeyOf(context))?.branchId;
  const branch = branchId && (await findBranchById(context.var.services, branchId));
  if (!branch) throw new Refused("unauthorized", "This call needs the key to a branch's desk");
  return branch;
}
