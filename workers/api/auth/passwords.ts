import { and, eq, ne } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { MINUTE_MS } from "~/domain/duration";
import type { Statement } from "../db/batch";
import { customers, passwordResets, tokens } from "../db/tables/customers";
import {
  countUse,
  forgetUses,
  type RateLimit,
  requireWithin,
  takeBackUse,
} from "../limits/rate-limit";
import { Refused } from "../runtime/refused";
import { bytesOf, randomSecret, sha256Hex, toHex } from "../secrets/digest";
import type { Customer } from "./tokens";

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

function guessesAt(businessId: number, phone: string): RateLimit {
  return { ...GUESSES, key: `password ${businessId} ${phone}`, limit: 10 };
}

/** The one of these accounts that the password opens. With none to try, the refusal is the same and takes as long. */
export async function requirePassword(
  db: DrizzleD1Database,
  accounts: readonly Customer[],
  { businessId, phone, client, password }: Guess,
): Promise<Customer> {
  const fromAddress = { ...GUESSES, key: `password ${businessId} ${client}`, limit: 100 };
  // The number's limit comes first, so that one person's refused tries do not use up a whole Wi-Fi's.
  const limits = [guessesAt(businessId, phone), fromAddress];
  await requireWithin(db, fromAddress);
  for (const limit of limits) await countUse(db, limit);
  for (const account of accounts.length > 0 ? accounts : [undefined]) {
    const [, iterations = ITERATIONS, salt] = account?.passwordHash?.split("$") ?? [];
    const hash = await hashPassword(password, Number(iterations), salt);
    if (hash !== account?.passwordHash) continue;
    for (const limit of limits) await takeBackUse(db, limit);
    return account;
  }
  throw new Refused("login_failed", "The phone number or the password is wrong");
}

/** It ends the account's reset link, and its logins but for `keptToken`. */
export async function passwordChange(
  db: DrizzleD1Database,
  { id }: Customer,
  password: string,
  keptToken = "",
): Promise<Statement[]> {
  return [
    db
      .update(customers)
      .set({ passwordHash: await hashPassword(password) })
      .where(eq(customers.id, id)),
    db
      .delete(tokens)
      .where(and(eq(tokens.customerId, id), ne(tokens.hash, await sha256Hex(keptToken)))),
    db.delete(passwordResets).where(eq(passwordResets.customerId, id)),
  ];
}

/**
 * Ends the wait after wrong passwords. That count guards every account that was made with the
 * number, so only staff can end it, and only for the account that holds the number.
 */
export async function passwordWaitEnd(
  db: DrizzleD1Database,
  { businessId, phone, hasLostPhone }: Customer,
): Promise<Statement[]> {
  return phone && !hasLostPhone ? forgetUses(db, guessesAt(businessId, phone)) : [];
}
