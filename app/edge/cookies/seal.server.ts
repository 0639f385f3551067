import { Buffer } from "node:buffer";
import { createHmac, timingSafeEqual } from "node:crypto";
import { deflateRawSync, inflateRawSync } from "node:zlib";

/** The first secret signs; any of them verifies, so that a secret can be replaced. */
export type Secrets = readonly [string, ...string[]];

interface Contents {
  readonly version: number;
  readonly expiresAt: number;
  readonly data: unknown;
}

/** `version.expiry.data.signature`, where the data is deflated JSON. */
export function seal(name: string, contents: Contents, [secret]: Secrets): string {
  const packed = deflateRawSync(JSON.stringify(contents.data), { level: 9 }).toString("base64url");
  const expiry = Math.floor(contents.expiresAt / 1000).toString(36);
  const body = `${contents.version}.${expiry}.${packed}`;
  return `${body}.${sign(name, body, secret)}`;
}

/** Nothing, for a value that is changed, expired or undecodable. */
export function unseal(
  name: string,
  sealed: string,
  secrets: Secrets,
  now: number,
): Contents | undefined {
  const [, body = "", version, expiry = "", packed = "", signature] =
    /^((\d+)\.([0-9a-z]+)\.([\w-]+))\.([\w-]{43})$/.exec(sealed) ?? [];
  const isOurs = (secret: string): boolean =>
    timingSafeEqual(Buffer.from(sign(name, body, secret)), Buffer.from(signature ?? ""));
  const expiresAt = Number.parseInt(expiry, 36) * 1000;
  if (!signature || !secrets.some(isOurs) || expiresAt <= now) return undefined;
  try {
    const data: unknown = JSON.parse(inflateRawSync(Buffer.from(packed, "base64url")).toString());
    return { version: Number(version), expiresAt, data };
  } catch {
    return undefined;
  }
}

/** A value that an older secret signed, with the first one's signature. Nothing, for any other. */
export function reseal(
  name: string,
  sealed: string,
  [secret, older, ...oldest]: Secrets,
  now: number,
): { sealed: string; expiresAt: number } | undefined {
  const contents = older === undefined ? undefined : unseal(name, sealed, [older, ...oldest], now);
  if (!contents) return undefined;
  const body = sealed.slice(0, sealed.lastIndexOf("."));
  const resealed = `${body}.${sign(name, body, secret)}`;
  return resealed === sealed ? undefined : { sealed: resealed, expiresAt: contents.expiresAt };
}

// The name is signed too, so that one cookie cannot stand in for another.
function sign(name: string, body: string, secret: string): string {
  return createHmac("sha256", secret).update(`${name}=${body}`).digest("base64url");
}
