import { DAY_MS } from "~/domain/duration";
import { matchLanguage } from "~/domain/language";
import { messageCaps, sendWithin } from "../messages/caps";
import { senderOf } from "../messages/sender";
import { translatorFor } from "../messages/translator";
import { findOrderById } from "../orders/find-order";
import type { Services } from "../runtime/services";
import { findBranchById } from "../venues/find-branch";
import { presenterFor } from "../venues/presenter";

/** Sends the customer the link that opens their order in any browser. */
export async function sendOrderLink(
  services: Services,
  orderId: number,
  now: number,
): Promise<boolean> {
  const { db, env } = services;
  const order = await findOrderById(db, orderId);
  const branch = order && (await findBranchById(services, order.branchId));
  const [sender, channel] = [senderOf(env), branch?.file.order_link];
  const isWanted = order?.site && order.phone && now - Date.parse(order.createdAt) < DAY_MS;
  if (!isWanted || !branch || !channel || !sender?.channelsFor("order").includes(channel))
    return true;

  // A send whose answer was lost may have gone, so it is repeated only once.
  const repeats = { key: `order link ${orderId}`, limit: 2, windowMs: DAY_MS };
  const caps = [repeats, ...messageCaps(branch, "order", order.phone)];
  const link = `${order.site}/${branch.settings.id}/order/${order.id}?ref=${order.ref}`;
  const venue = presenterFor(branch, matchLanguage(order.language)).text(branch.file.name);
  const text = (await translatorFor(order.language))("sms.order", {
    venue,
    number: order.number,
    link,
  });
  await sendWithin(db, caps, sender, {
    kind: "order",
    to: order.phone,
    channel,
    text,
    value: link,
  });
  return true;
}
