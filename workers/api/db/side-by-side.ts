/**
 * As `Promise.all`, for calls that share one wait for the database. Of several that fail, it throws
 * the first in the list and not the quickest, so a request always gets the same refusal.
 */
export async function sideBySide<const Calls extends readonly unknown[]>(
  calls: Calls,
): Promise<{ -readonly [Index in keyof Calls]: Awaited<Calls[Index]> }> {
  for (const outcome of await Promise.allSettled(calls))
    if (outcome.status === "rejected") throw outcome.reason;
  return Promise.all(calls);
}
