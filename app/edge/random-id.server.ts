import { randomBytes } from "node:crypto";

/** Unguessable, and safe in an address. */
export function randomId(): string {
  return randomBytes(16).toString("base64url");
}
