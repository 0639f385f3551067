import type { DrizzleD1Database } from "drizzle-orm/d1";
import { MINUTE_MS } from "~/domain/duration";
import { countUse, requireWithin } from "../limits/rate-limit";

/** Enough for a full restaurant's typing mistakes behind one Wi-Fi address. */
const WRONG_CODES = {
  limit: 20,
  windowMs: 10 * MINUTE_MS,
  message: "Too many wrong codes. Try again in ten minutes",
};

/** Past the limit a right code is refused too, or the refusal would tell which codes are wrong. */
export function countGuess(
  db: DrizzleD1Database,
  guesser: string,
  isRight: boolean,
): Promise<void> {
  return (isRight ? requireWithin : countUse)(db, { ...WRONG_CODES, key: `coupon ${guesser}` });
}
