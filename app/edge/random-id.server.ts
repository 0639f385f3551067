import { randomBytes } from "node:crypto";

/** Unguessable, and safe in an address. */
export function randomId(): string {
  return randomBytes(16).toString("base64url");
}

/** The idempotency key that a form was given, or a new one if it came with none of ours. */
export function keyOfForm(form: FormData): string {
  const key = String(form.get("key"));
  return /^[\w-]{16,64}$/.test(key) ? key : randomId();
}
