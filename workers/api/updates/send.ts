import { eq } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { DAY_MS, HOUR_MS } from "~/domain/duration";
import { DEFAULT_LANGUAGE, matchLanguage } from "~/domain/language";
import { ORDER_STATUS } from "~/domain/order-codes";
import { atomically } from "../db/batch";
import type { StoredTable } from "../db/tables/orders";
import { parties } from "../db/tables/parties";
import { reservations } from "../db/tables/reservations";
import {
  type CustomerNews,
  type DeskNews,
  notifications,
  subscriptions,
} from "../db/tables/updates";
import { messageCaps, sendWithin } from "../messages/caps";
import { senderOf } from "../messages/sender";
import { translatorFor } from "../messages/translator";
import { findOrderById } from "../orders/find-order";
import { ringDesks } from "../outbox/notifications";
import { findParty } from "../parties/find-party";
import { type Push, sendPush } from "../push/send";
import { requireReservation } from "../reservations/find-reservation";
import type { Services } from "../runtime/services";
import { findBranchById } from "../venues/find-branch";
import { presenterFor } from "../venues/presenter";
import { isStillTrue, newsText } from "./news";

type Notification = typeof notifications.$inferSelect;
type Subscription = typeof subscriptions.$inferSelect;

/** Older news is sent only while it is still true, and none is sent after an hour. */
const FRESH_MS = 30_000;
const GIVE_UP_MS = HOUR_MS;

/** An order for later joins the board by the clock alone, which a sleeping tablet would miss. */
export async function ringWhenDue({ db }: Services, orderId: number): Promise<boolean> {
  const order = await findOrderById(db, orderId);
  if (order?.status === ORDER_STATUS.accepted)
    await atomically(db, ringDesks(db, order.branchId, "due", orderId));
  return true;
}

export async function sendNotification(
  services: Services,
  id: number,
  now: number,
): Promise<boolean> {
  const { db } = services;
  const [row] = await db
    .select({ notification: notifications, subscription: subscriptions })
    .from(notifications)
    .innerJoin(subscriptions, eq(subscriptions.id, notifications.subscriptionId))
    .where(eq(notifications.id, id));
  if (row && now - row.notification.at < GIVE_UP_MS) {
    const send = row.subscription.orderId === null ? ringDesk : tellCustomer;
    await send(services, row.notification, row.subscription);
  }
  await db.delete(notifications).where(eq(notifications.id, id));
  return true;
}

async function tellCustomer(
  services: Services,
  notification: Notification,
  subscription: Subscription,
): Promise<void> {
  const news = notification.news as CustomerNews;
  const order = await findOrderById(services.db, notification.subject);
  const branch = order && (await findBranchById(services, order.branchId));
  if (!order || !branch) return;
  if (Date.now() - notification.at > FRESH_MS && !isStillTrue(order, news)) return;
  const language = matchLanguage(subscription.language) ?? DEFAULT_LANGUAGE;
  const t = await translatorFor(language);
  const venue = presenterFor(branch, language).text(branch.file.name);
  const body = await newsText(order, news, { language, timeZone: branch.file.time_zone });
  const path = `/${branch.settings.id}/order/${order.id}`;
  const { channel } = subscription;
  if (channel === "push") {
    const title = `${venue} · ${t("order.title", { number: order.number })}`;
    return push(
      services,
      notification,
      subscription,
      { title, body, path, insists: false },
      order.site,
    );
  }

  const sender = senderOf(services.env);
  if (!sender || !order.phone || !branch.file.order_updates.includes(channel)) return;
  const link = order.site ? `${order.site}${path}?ref=${order.ref}` : "";
  const text = t("sms.update", { venue, number: order.number, news: body, link }).trim();
  // A send whose answer was lost may have gone, so only one that was refused is tried again.
  const once = { key: `update ${notification.id}`, limit: 1, windowMs: DAY_MS };
  await sendWithin(services.db, [once, ...messageCaps(branch, "update", order.phone)], sender, {
    kind: "update",
    to: order.phone,
    channel,
    text,
    value: text,
  });
}

/** It names no customer, since it shows on a locked screen. */
async function ringDesk(
  services: Services,
  notification: Notification,
  subscription: Subscription,
): Promise<void> {
  const { db } = services;
  const news = notification.news as DeskNews;
  const subject = await subjectOf(db, news, notification.subject);
  const branch = subject && (await findBranchById(services, subject.branchId));
  if (!subject || !branch) return;
  const language = matchLanguage(subscription.language);
  const { text } = presenterFor(branch, language);
  const values = { number: subject.number, name: text(subject.table?.name) };
  const title = (await translatorFor(language))(`ring.${news}`, values);
  const body = `${text(branch.file.name)} · ${text(branch.settings.name)}`;
  const path = isAboutTable(news) ? "/desk/tables" : "/desk";
  await push(services, notification, subscription, { title, body, path, insists: true });
}

function isAboutTable(news: DeskNews): boolean {
  return news === "waiter" || news === "bill" || news === "collect";
}

function subjectOf(
  db: DrizzleD1Database,
  news: DeskNews,
  id: number,
): Promise<{ branchId: number; number?: number; table: StoredTable | null } | undefined> {
  if (isAboutTable(news)) return findParty(db, eq(parties.id, id));
  return news === "reservation"
    ? requireReservation(db, eq(reservations.id, id))
    : findOrderById(db, id);
}

async function push(
  services: Services,
  { eventId }: Notification,
  subscription: Subscription,
  content: Omit<Push, "tag" | "lang">,
  site?: string | null,
): Promise<void> {
  const whole = { ...content, tag: eventId, lang: subscription.language };
  if (!(await sendPush(services, subscription, whole, site)))
    await services.db.delete(subscriptions).where(eq(subscriptions.id, subscription.id));
}
