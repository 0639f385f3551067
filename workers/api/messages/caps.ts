import type { DrizzleD1Database } from "drizzle-orm/d1";
import { DAY_MS, HOUR_MS } from "~/domain/duration";
import { addressLimit } from "../limits/address-limits";
import { countUse, type RateLimit, takeBackUse } from "../limits/rate-limit";
import { Refused } from "../runtime/refused";
import type { Branch } from "../venues/find-branch";
import { type Message, MessageRejected, type Sender } from "./message";

/** Each message costs money, and a stranger's phone must not be made to ring all night. */
export function messageCaps(
  { businessId, file }: Branch,
  kind: Message["kind"],
  phone: string,
  client?: string,
): RateLimit[] {
  const cap = (key: string, limit: number, windowMs: number, whose: string): RateLimit => ({
    key,
    limit,
    windowMs,
    message: `Too many messages for this ${whose}`,
  });
  // One order can bring half a dozen updates.
  const [anHour, aDay] = kind === "update" ? [12, 30] : [5, 15];
  return [
    ...(client === undefined ? [] : [addressLimit("messages", businessId, client)]),
    cap(`${kind} hour ${phone}`, anHour, HOUR_MS, "number"),
    cap(`${kind} day ${phone}`, aDay, DAY_MS, "number"),
    // Counted by kind, so that order links cannot use up the passcodes.
    cap(`${kind} business ${businessId}`, file.messages_a_day, DAY_MS, "business today"),
  ];
}

/** Sends nothing past a cap. It throws if the service failed, so that the job is tried again. */
export async function sendWithin(
  db: DrizzleD1Database,
  caps: readonly RateLimit[],
  sender: Sender,
  message: Message,
): Promise<void> {
  try {
    for (const cap of caps) await countUse(db, cap);
    await sender.send(message);
  } catch (error) {
    if (error instanceof Refused) return;
    if (error instanceof MessageRejected) for (const cap of caps) await takeBackUse(db, cap);
    throw error;
  }
}
