import { Refused } from "../runtime/refused";
import type { Buyer } from "./buyer";

/** What an idempotency key has made `earlier`, or else what `make` makes. `find` looks for the key again. */
export async function idempotently<Made extends { readonly customerId: number | null }>(
  { customer }: Buyer,
  earlier: Made | undefined,
  find: () => Promise<Made | undefined>,
  make: () => Promise<Made>,
): Promise<Made> {
  const requireOwn = (made: Made): Made => {
    if (!made.customerId || made.customerId === customer?.id) return made;
    throw new Refused("key_taken", "This idempotency_key has been used by another customer");
  };
  // Before any check: what was made stands, though the venue has closed since.
  if (earlier) return requireOwn(earlier);
  try {
    return await make();
  } catch (error) {
    // A copy of this request may have just taken the key, or what it was competing for.
    const winner = await find();
    if (winner) return requireOwn(winner);
    throw error;
  }
}
