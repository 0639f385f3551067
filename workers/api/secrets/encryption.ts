import { Refused } from "../runtime/refused";
import type { Bindings } from "../runtime/services";
import { bytesOf, fromHex, randomSecret, toHex } from "./digest";

type KeyHolder = Pick<Bindings, "ENCRYPTION_KEY">;

const FORMAT = "1";

export function canEncrypt({ ENCRYPTION_KEY = "" }: KeyHolder): boolean {
  return ENCRYPTION_KEY.length >= 32;
}

async function keyOf({ ENCRYPTION_KEY = "" }: KeyHolder): Promise<CryptoKey> {
  if (!canEncrypt({ ENCRYPTION_KEY }))
    throw new Refused("gateway_down", "The API needs an ENCRYPTION_KEY of 32 characters or more");
  const bits = await crypto.subtle.digest("SHA-256", bytesOf(ENCRYPTION_KEY));
  return crypto.subtle.importKey("raw", bits, "AES-GCM", false, ["encrypt", "decrypt"]);
}

/** `format.nonce.ciphertext`. It opens only for the same `owner`, so a row cannot be moved to another. */
export async function encrypt(env: KeyHolder, owner: string, text: string): Promise<string> {
  const nonce = randomSecret(12);
  const method = { name: "AES-GCM", iv: fromHex(nonce), additionalData: bytesOf(owner) };
  return [
    FORMAT,
    nonce,
    toHex(await crypto.subtle.encrypt(method, await keyOf(env), bytesOf(text))),
  ].join(".");
}

export async function decrypt(env: KeyHolder, owner: string, encrypted: string): Promise<string> {
  const [, nonce = "", data = ""] = encrypted.split(".");
  const method = { name: "AES-GCM", iv: fromHex(nonce), additionalData: bytesOf(owner) };
  return new TextDecoder().decode(
    await crypto.subtle.decrypt(method, await keyOf(env), fromHex(data)),
  );
}
