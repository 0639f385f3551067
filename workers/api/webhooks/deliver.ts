import { eq } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { Webhook } from "standardwebhooks";
import { DAY_MS } from "~/domain/duration";
import { log } from "~/log/log.server";
import { orders } from "../db/tables/orders";
import { reservations } from "../db/tables/reservations";
import { deliveries, endpoints } from "../db/tables/webhooks";
import { requireOrder } from "../orders/find-order";
import { wireOrder } from "../orders/wire-order";
import { requireReservation } from "../reservations/find-reservation";
import { wireReservation } from "../reservations/wire-reservation";
import type { Services } from "../runtime/services";
import { decrypt } from "../secrets/encryption";
import { targetOf } from "./login";

const TIMEOUT_MS = 10_000;
const GIVE_UP_MS = 3 * DAY_MS;
const GONE = 410;

/** Posts one event as Standard Webhooks describes. Its id is the same on every try. */
export async function deliverWebhook(
  { db, env }: Services,
  id: number,
  now: number,
): Promise<boolean> {
  const [row] = await db
    .select({ delivery: deliveries, endpoint: endpoints })
    .from(deliveries)
    .innerJoin(endpoints, eq(endpoints.id, deliveries.endpointId))
    .where(eq(deliveries.id, id));
  if (!row) return true;
  const { delivery, endpoint } = row;
  if (now - delivery.at > GIVE_UP_MS)
    log("error", "Gave up on a webhook", { eventId: delivery.eventId, webhook: endpoint.id });
  else if (!endpoint.isDisabled) {
    const body = JSON.stringify({
      type: delivery.type,
      timestamp: new Date(delivery.at).toISOString(),
      data: await subjectOf(db, delivery),
    });
    const secret = await decrypt(env, `${endpoint.businessId} webhook`, endpoint.encryptedSecret);
    const status = await send(
      await targetOf(env, endpoint),
      secret,
      `msg_${delivery.eventId}`,
      body,
    );
    if (status === GONE)
      await db.update(endpoints).set({ isDisabled: true }).where(eq(endpoints.id, endpoint.id));
    else if (status < 200 || status > 299)
      throw new Error(`Webhook ${endpoint.id} answered ${status}`);
  }
  await db.delete(deliveries).where(eq(deliveries.id, id));
  return true;
}

async function subjectOf(
  db: DrizzleD1Database,
  { type, subject }: typeof deliveries.$inferSelect,
): Promise<object> {
  return type.startsWith("order.")
    ? { order: wireOrder(await requireOrder(db, eq(orders.id, subject)), undefined) }
    : {
        reservation: wireReservation(
          await requireReservation(db, eq(reservations.id, subject)),
          undefined,
        ),
      };
}

async function send(
  { url, headers }: Awaited<ReturnType<typeof targetOf>>,
  secret: string,
  id: string,
  body: string,
): Promise<number> {
  const sentAt = new Date();
  const response = await fetch(url, {
    method: "POST",
    headers: {
      ...headers,
      "Content-Type": "application/json",
      "webhook-id": id,
      "webhook-timestamp": String(Math.floor(sentAt.getTime() / 1000)),
      "webhook-signature": new Webhook(secret).sign(id, sentAt, body),
    },
    body,
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  await response.body?.cancel();
  return response.status;
}
