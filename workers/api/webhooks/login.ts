import { and, eq, gt, like } from "drizzle-orm";
import { endpoints } from "../db/tables/webhooks";
import type { Bindings, Services } from "../runtime/services";
import { decrypt, encrypt } from "../secrets/encryption";

type Endpoint = typeof endpoints.$inferSelect;

/** An address without its `user:password@`, and that part as it was written. */
export function splitLogin(address: string): { url: string; login: string | undefined } {
  const url = new URL(address);
  const { username, password } = url;
  if (!username && !password) return { url: address, login: undefined };
  Object.assign(url, { username: "", password: "" });
  return { url: url.href, login: `${username}:${password}` };
}

export async function encryptLogin(
  env: Bindings,
  businessId: number,
  address: string,
): Promise<Pick<Endpoint, "url" | "encryptedLogin">> {
  const { url, login } = splitLogin(address);
  return { url, encryptedLogin: login ? await encrypt(env, `${businessId} webhook`, login) : null };
}

/** workerd sends no Authorization for an address that holds a login, so it is sent from here. */
export async function targetOf(
  env: Bindings,
  { businessId, url: address, encryptedLogin }: Endpoint,
): Promise<{ url: string; headers: Record<string, string> }> {
  const { url, login: inClear } = splitLogin(address);
  const login = encryptedLogin
    ? await decrypt(env, `${businessId} webhook`, encryptedLogin)
    : inClear;
  if (!login) return { url, headers: {} };
  // A parsed address holds only ASCII, with each other byte percent-encoded.
  const bytes = login.replace(/%([0-9a-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
  return { url, headers: { Authorization: `Basic ${btoa(bytes)}` } };
}

/** Format 1 of the database kept a login in the address. SQL cannot encrypt, so the sweep migrates those rows. */
export async function encryptStoredLogins({ db, env }: Services): Promise<void> {
  const rows = await db
    .select()
    .from(endpoints)
    .where(and(gt(endpoints.id, 0), like(endpoints.url, "%@%")));
  for (const { id, businessId, url } of rows.filter((row) => splitLogin(row.url).login)) {
    const encrypted = await encryptLogin(env, businessId, url);
    const isTwin = and(eq(endpoints.businessId, businessId), eq(endpoints.url, encrypted.url));
    // An address is stored once, and a fragment is never sent.
    if ((await db.$count(endpoints, isTwin)) > 0) encrypted.url += `#${id}`;
    await db.update(endpoints).set(encrypted).where(eq(endpoints.id, id));
  }
}
