import { Refused } from "../runtime/refused";
import type { Buyer } from "./buyer";

/** What an idempotency key has made before, or else what `make` makes. With no key, it is always made. */
export async function idempotently<Made extends { readonly customerId: number | null }>(
  key: string | undefined,
  { customer }: Buyer,
  find: (key: string) => Promise<Made | undefined>,
  make: () => Promise<Made>,
): Promise<Made> {
  const findEarlier = async (): Promise<Made | undefined> => {
    const earlier = key ? await find(key) : undefined;
    if (earlier?.customerId && earlier.customerId !== customer?.id)
      throw new Refused("key_taken", "This idempotency_key has been used by another customer");
    return earlier;
  };
  // Before any check: what was made stands, though the venue has closed since.
  const earlier = await findEarlier();
  if (earlier) return earlier;
  try {
    return await make();
  } catch (error) {
    // A copy of this request may have just taken the key, or what it was competing for.
    const winner = await findEarlier();
    if (winner) return winner;
    throw error;
  }
}
