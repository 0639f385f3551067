import type { z } from "zod";
import { log } from "~/log/log.server";

/** Entries are checked one by one, so that a malformed one does not take the rest down. */
export function wellFormed<Entry>(
  kind: string,
  schema: z.ZodType<Entry>,
  entries: readonly unknown[],
): Entry[] {
  return entries.flatMap((entry, index) => {
    const result = schema.safeParse(entry);
    if (result.success) return [result.data];
    const fields = result.error.issues.map(({ path }) => path.join(".")).join();
    log("warn", "Dropped a malformed entry", { kind, index, fields });
    return [];
  });
}
