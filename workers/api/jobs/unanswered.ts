import { DAY_MS, HOUR_MS, MINUTE_MS } from "~/domain/duration";
import { openStateAt } from "~/domain/open-state";
import { isUnanswered, orderStatusOf } from "~/domain/order-codes";
import { sellingTypeNamed } from "~/domain/selling-type";
import { atomically, changeAsRead } from "../db/batch";
import { periodsAhead } from "../hours/branch-hours";
import { sendWithin } from "../messages/caps";
import { senderOf } from "../messages/sender";
import { translatorFor } from "../messages/translator";
import { findOrderById, type StoredOrder } from "../orders/find-order";
import { statusChange } from "../orders/status";
import { enqueue } from "../outbox/enqueue";
import type { Services } from "../runtime/services";
import { type Branch, findBranchById } from "../venues/find-branch";
import { presenterFor } from "../venues/presenter";
import { requireE164 } from "../venues/require-phone";

/** An order for later starts to wait this long before its slot. */
const NOTICE_MS = HOUR_MS;
const DAYS_SEARCHED = 31;

interface Waiting {
  readonly order: StoredOrder;
  readonly branch: Branch;
}

/** Nothing, once the venue has answered. */
async function waiting(services: Services, orderId: number): Promise<Waiting | undefined> {
  const order = await findOrderById(services.db, orderId);
  if (!order || !isUnanswered(orderStatusOf(order.status))) return undefined;
  const branch = await findBranchById(services, order.branchId);
  return branch && { order, branch };
}

/** Sets the two alarms. Their clock starts only when someone is there to answer. */
export async function startWaiting(
  services: Services,
  orderId: number,
  now: number,
): Promise<boolean> {
  const { db } = services;
  const { order, branch } = (await waiting(services, orderId)) ?? {};
  if (!order || !branch) return true;
  const due = Math.max(now, order.slotFrom ? Date.parse(order.slotFrom) - NOTICE_MS : 0);
  const type = sellingTypeNamed(order.sellingType) ?? "car_pickup";
  const { isOpen, changesAt = due } = openStateAt(
    periodsAhead(branch, type, due, DAYS_SEARCHED),
    due,
  );
  const after = (minutes: number): number => (isOpen ? due : changesAt) + minutes * MINUTE_MS;
  const { alert_after, reject_after } = branch.file.unanswered;
  await atomically(db, [
    ...(branch.settings.staff_phones.length > 0
      ? [enqueue(db, "alert-staff", orderId, after(alert_after))]
      : []),
    ...(reject_after ? [enqueue(db, "reject-unanswered", orderId, after(reject_after))] : []),
  ]);
  return true;
}

export async function alertStaff(services: Services, orderId: number): Promise<boolean> {
  const { db, env } = services;
  const { order, branch } = (await waiting(services, orderId)) ?? {};
  const sender = senderOf(env);
  if (!order || !branch || !sender?.channelsFor("alert").includes("sms")) return true;
  const { file, settings, businessId } = branch;
  const { text: word } = presenterFor(branch, undefined);
  const text = (await translatorFor(file.languages[0]))("sms.unanswered", {
    venue: word(file.name),
    branch: word(settings.name),
    number: order.number,
  });
  for (const phone of settings.staff_phones) {
    const to = requireE164(branch, phone);
    // A phone is sent one alert for an order, and no more than one in five minutes.
    const caps = [
      { key: `alert ${orderId} ${to}`, limit: 1, windowMs: 7 * DAY_MS },
      { key: `alert ${branch.id} to ${to}`, limit: 1, windowMs: 5 * MINUTE_MS },
      { key: `alert business ${businessId}`, limit: file.messages_a_day, windowMs: DAY_MS },
    ];
    await sendWithin(db, caps, sender, { kind: "alert", to, channel: "sms", text, value: "" });
  }
  return true;
}

/** Rejecting gives back the payment and all else that the order took. */
export async function rejectUnanswered(services: Services, orderId: number): Promise<boolean> {
  const { db } = services;
  await changeAsRead(db, async () => {
    const { order, branch } = (await waiting(services, orderId)) ?? {};
    return order && branch?.file.unanswered.reject_after
      ? statusChange(db, order, "rejected", { by: "venue", reason: "unanswered" })
      : [];
  });
  return true;
}
