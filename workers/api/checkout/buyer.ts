import type { Context } from "hono";
import { passcodeChannels } from "../auth/passcodes";
import { type Customer, customerOf, type ProvenPhone, phoneProvenBy } from "../auth/tokens";
import { type Caller, callerOf } from "../http/caller";
import type { ApiEnv } from "../http/router";
import { Refused } from "../runtime/refused";
import type { Bindings } from "../runtime/services";
import type { Branch } from "../venues/find-branch";

export interface Buyer extends Caller {
  readonly customer: Customer | undefined;
  /** A guest's, by their `phone_proof`. */
  readonly proven: ProvenPhone | undefined;
}

export async function buyerOf(
  context: Context<ApiEnv>,
  phoneProof?: string | null,
): Promise<Buyer> {
  const [caller, customer, proven] = await Promise.all([
    callerOf(context),
    customerOf(context),
    phoneProof ? phoneProvenBy(context.var.services.db, phoneProof) : undefined,
  ]);
  return { ...caller, customer, proven };
}

export function requireVerifiedPhone(
  env: Bindings,
  branch: Branch,
  phone: string,
  { customer, proven }: Buyer,
): void {
  if (
    !branch.file.verify_guests ||
    customer?.isVerified ||
    passcodeChannels(env, branch).length === 0
  )
    return;
  if (proven?.businessId === branch.businessId && proven.phone === phone) return;
  throw new Refused(
    "phone_unverified",
    "This venue needs a guest's phone_proof, from send-otp and verify-otp",
  );
}
