import type { DrizzleD1Database } from "drizzle-orm/d1";
import { MINUTE_MS } from "~/domain/duration";
import { countUse, isFirstUse, requireWithin } from "../limits/rate-limit";

/** Enough for a full restaurant's typing mistakes behind one Wi-Fi address. */
const WRONG_CODES = {
  limit: 20,
  windowMs: 10 * MINUTE_MS,
  message: "Too many wrong codes. Try again in ten minutes",
};

/**
 * A wrong code counts once, however often it is tried, since a repeat tells a guesser nothing. Past the
 * limit a right code is refused too, or the refusal would tell which codes are wrong.
 */
export async function countGuess(
  db: DrizzleD1Database,
  guesser: string,
  code: string,
  isRight: boolean,
): Promise<void> {
  const guesses = { ...WRONG_CODES, key: `coupon ${guesser}` };
  await requireWithin(db, guesses);
  if (!isRight && (await isFirstUse(db, `${guesses.key} ${code}`, guesses.windowMs)))
    await countUse(db, guesses);
}
