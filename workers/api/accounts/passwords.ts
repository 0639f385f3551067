import type { DrizzleD1Database } from "drizzle-orm/d1";
import { MINUTE_MS } from "~/domain/duration";
import { Refused } from "../http/refusals";
import { countUse, type RateLimit, takeBackUse } from "../limits/rate-limit";
import { bytesOf, randomSecret, toHex } from "../secrets/digest";

/** The most that Cloudflare allows. */
const ITERATIONS = 100_000;
const GUESSES = { windowMs: 15 * MINUTE_MS, message: "Too many wrong passwords. Try again later" };

/** `pbkdf2-sha256$iterations$salt$hash`, so that the method can change. */
export async function hashPassword(
  password: string,
  iterations = ITERATIONS,
  salt = randomSecret(),
): Promise<string> {
  const key = await crypto.subtle.importKey(
    "raw",
    bytesOf(password.normalize("NFKC")),
    "PBKDF2",
    false,
    ["deriveBits"],
  );
  const bits = await crypto.subtle.deriveBits(
    { name: "PBKDF2", hash: "SHA-256", salt: bytesOf(salt), iterations },
    key,
    256,
  );
  return ["pbkdf2-sha256", iterations, salt, toHex(bits)].join("$");
}

interface Guess {
  readonly businessId: number;
  readonly phone: string;
  readonly client: string;
  readonly password: string;
}

/** An account that does not exist takes as long to refuse, and gets the same answer. */
export async function requirePassword(
  db: DrizzleD1Database,
  stored: string | null | undefined,
  guess: Guess,
): Promise<void> {
  const { businessId, phone, client, password } = guess;
  const limits: RateLimit[] = [
    { ...GUESSES, key: `password ${businessId} ${client}`, limit: 100 },
    { ...GUESSES, key: `password ${businessId} ${phone}`, limit: 10 },
  ];
  for (const limit of limits) await countUse(db, limit);
  const [, iterations = ITERATIONS, salt] = stored?.split("$") ?? [];
  if ((await hashPassword(password, Number(iterations), salt)) !== stored)
    throw new Refused("login_failed", "The phone number or the password is wrong");
  for (const limit of limits) await takeBackUse(db, limit);
}
