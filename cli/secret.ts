import { createHash, randomBytes } from "node:crypto";

export function newSecret(): string {
  return randomBytes(32).toString("base64url");
}

/** What the API is given in place of a key. */
export function hashOf(key: string): string {
  return createHash("sha256").update(key).digest("hex");
}
