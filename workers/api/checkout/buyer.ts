import type { Context } from "hono";
import type { OrderRequest } from "~/v5/contract/order-request";
import { passcodeChannels } from "../auth/passcodes";
import { type Customer, customerOf, provesPhone } from "../auth/tokens";
import { type Caller, callerOf } from "../http/caller";
import type { ApiEnv } from "../http/router";
import { Refused } from "../runtime/refused";
import type { Services } from "../runtime/services";
import type { Branch } from "../venues/find-branch";

export interface Buyer extends Caller {
  readonly customer: Customer | undefined;
}

export async function buyerOf(context: Context<ApiEnv>): Promise<Buyer> {
  return { ...(await callerOf(context)), customer: await customerOf(context) };
}

export async function requireVerifiedPhone(
  { db, env }: Services,
  branch: Branch,
  phone: string,
  { phone_proof }: Pick<OrderRequest, "phone_proof">,
  { customer }: Buyer,
): Promise<void> {
  if (
    !branch.file.verify_guests ||
    customer?.isVerified ||
    passcodeChannels(env, branch).length === 0
  )
    return;
  if (phone_proof && (await provesPhone(db, phone_proof, branch.businessId, phone))) return;
  throw new Refused(
    "phone_unverified",
    "This venue needs a guest's phone_proof, from send-otp and verify-otp",
  );
}
