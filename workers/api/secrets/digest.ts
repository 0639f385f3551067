export function bytesOf(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

export function toHex(bytes: ArrayBuffer | Uint8Array): string {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function fromHex(hex: string): Uint8Array {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

export function randomSecret(bytes = 16): string {
  return toHex(crypto.getRandomValues(new Uint8Array(bytes)));
}

export async function sha256Hex(data: Uint8Array | string): Promise<string> {
  return toHex(
    await crypto.subtle.digest("SHA-256", typeof data === "string" ? bytesOf(data) : data),
  );
}

/** Only hashes are compared, so the time that a comparison takes tells nothing about the key. */
export async function hasHash(key: string | undefined, hash: string | undefined): Promise<boolean> {
  return Boolean(key && hash) && (await sha256Hex(key ?? "")) === hash;
}
