import { and, desc, eq, gt, isNotNull, notInArray, type SQL } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { DAY_MS } from "~/domain/duration";
import { ENDED_STATUSES } from "~/domain/order-codes";
import { fingerprint } from "~/domain/text";
import type { UpdateChannel } from "~/domain/updates";
import type { PushSubscriptionFields, SubscribeRequest } from "~/v5/contract/updates";
import { atomically, type Statement } from "../db/batch";
import { subscriptions } from "../db/tables/updates";
import { senderOf } from "../messages/sender";
import type { StoredOrder } from "../orders/find-order";
import { publicPushKey } from "../push/keys";
import { Refused } from "../runtime/refused";
import type { Services } from "../runtime/services";
import type { Branch } from "../venues/find-branch";

/** Past this many, the oldest device gives way. */
const MOST_DEVICES = { order: 5, key: 10 };
/** A refund may follow an order by some days. */
const KEPT_MS = 7 * DAY_MS;

/** Push costs nothing, and needs only its keys. A message needs a sender, and a venue that pays for it. */
export async function updatesAt(
  { db, env }: Services,
  { file }: Branch,
): Promise<{ channels: UpdateChannel[]; pushKey: string }> {
  const pushKey = (await publicPushKey(db)) ?? "";
  const messages = senderOf(env)
    ?.channelsFor("update")
    .filter((each) => file.order_updates.includes(each));
  return { channels: [...(pushKey ? (["push"] as const) : []), ...(messages ?? [])], pushKey };
}

/** An order has one way of messaging its phone, and a push for each device. */
export async function subscribeCustomer(
  services: Services,
  branch: Branch,
  order: StoredOrder,
  request: SubscribeRequest,
  language = order.language,
): Promise<void> {
  const { db } = services;
  if (!(await updatesAt(services, branch)).channels.includes(request.channel))
    throw new Refused("updates_not_offered", `This venue sends no updates by ${request.channel}`);
  if (request.channel !== "push" && !order.phone)
    throw new Refused("updates_not_offered", "This order has no phone number");
  if (ENDED_STATUSES.includes(order.status))
    throw new Refused("status_not_allowed", "This order has ended");
  const expiresAt = Math.max(Date.now(), Date.parse(order.promisedAt ?? order.servedAt)) + KEPT_MS;
  const fields = { ...request, language, expiresAt };
  await atomically(db, [
    db
      .insert(subscriptions)
      .values({ ...fields, orderId: order.id })
      .onConflictDoUpdate({ target: [subscriptions.orderId, subscriptions.endpoint], set: fields }),
    keepNewest(db, eq(subscriptions.orderId, order.id), MOST_DEVICES.order),
  ]);
}

export async function unsubscribeCustomer(
  db: DrizzleD1Database,
  orderId: number,
  endpoint: string,
): Promise<void> {
  await db
    .delete(subscriptions)
    .where(and(eq(subscriptions.orderId, orderId), eq(subscriptions.endpoint, endpoint)));
}

/** A browser holds one desk at a time, so it stops ringing for any other. */
export function subscribeDesk(
  db: DrizzleD1Database,
  keyId: number,
  push: PushSubscriptionFields,
  language: string,
): Promise<void> {
  const isDesk = and(eq(subscriptions.endpoint, push.endpoint), isNotNull(subscriptions.keyId));
  return atomically(db, [
    db.delete(subscriptions).where(isDesk),
    db.insert(subscriptions).values({ ...push, keyId, channel: "push", language }),
    keepNewest(db, eq(subscriptions.keyId, keyId), MOST_DEVICES.key),
  ]);
}

export async function unsubscribeDesk(
  db: DrizzleD1Database,
  keyId: number,
  endpoint: string,
): Promise<void> {
  await db
    .delete(subscriptions)
    .where(and(eq(subscriptions.keyId, keyId), eq(subscriptions.endpoint, endpoint)));
}

export async function devicesOfKey(db: DrizzleD1Database, keyId: number): Promise<string[]> {
  const rows = await db.select().from(subscriptions).where(eq(subscriptions.keyId, keyId));
  return rows.map(({ endpoint }) => fingerprint(endpoint));
}

function keepNewest(db: DrizzleD1Database, isOwn: SQL, count: number): Statement {
  const isPush = and(isOwn, gt(subscriptions.endpoint, ""));
  const newest = db
    .select({ id: subscriptions.id })
    .from(subscriptions)
    .where(isPush)
    .orderBy(desc(subscriptions.id))
    .limit(count);
  return db.delete(subscriptions).where(and(isPush, notInArray(subscriptions.id, newest)));
}
