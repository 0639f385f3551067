import { eq, gt } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { generateVAPIDKeys } from "web-push-neo";
import { pushKeys, subscriptions } from "../db/tables/updates";
import type { Services } from "../runtime/services";
import { canEncrypt, decrypt, encrypt } from "../secrets/encryption";

const OWNER = "platform push";

interface KeyPair {
  readonly publicKey: string;
  readonly privateKey: string;
}

export async function publicPushKey(db: DrizzleD1Database): Promise<string | undefined> {
  return (await storedKeys(db))?.publicKey;
}

/** Nothing, if there are none that this shop's ENCRYPTION_KEY opens. */
export async function openPushKeys({ db, env }: Services): Promise<KeyPair | undefined> {
  const stored = await storedKeys(db);
  const privateKey =
    stored && (await decrypt(env, OWNER, stored.encryptedKey).catch(() => undefined));
  return stored && privateKey ? { publicKey: stored.publicKey, privateKey } : undefined;
}

/** Makes the shop's keys once, and again only if its ENCRYPTION_KEY has changed. Browsers then subscribe afresh. */
export async function setUpPushKeys(services: Services): Promise<void> {
  const { db, env } = services;
  const stored = await storedKeys(db);
  if (!canEncrypt(env) || (stored && (await openPushKeys(services)))) return;
  const { publicKey, privateKey } = await generateVAPIDKeys();
  const keys = { publicKey, encryptedKey: await encrypt(env, OWNER, privateKey) };
  if (stored)
    await db.batch([
      db.update(pushKeys).set(keys).where(IS_THE_ROW),
      db.delete(subscriptions).where(gt(subscriptions.endpoint, "")),
    ]);
  else
    await db
      .insert(pushKeys)
      .values({ id: 1, ...keys })
      .onConflictDoNothing();
}

const IS_THE_ROW = eq(pushKeys.id, 1);

function storedKeys(db: DrizzleD1Database): Promise<typeof pushKeys.$inferSelect | undefined> {
  return db.select().from(pushKeys).where(IS_THE_ROW).get();
}
