import { writeTime } from "~/domain/conventions";
import type { Language } from "~/domain/language";
import { ORDER_STATUS } from "~/domain/order-codes";
import { dateInZone, zoned } from "~/domain/time-zone";
import type { CustomerNews } from "../db/tables/updates";
import { conventionsFor, translatorFor } from "../messages/translator";
import type { StoredOrder } from "../orders/find-order";

/** A sentence or two for the customer, from the order as it stands when they are sent. */
export async function newsText(
  order: StoredOrder,
  news: CustomerNews,
  { language, timeZone }: { language: Language; timeZone: string },
): Promise<string> {
  const [t, { times }] = await Promise.all([translatorFor(language), conventionsFor(language)]);
  const time = order.promisedAt ?? order.slotFrom;
  const expected = (instant: number): string => {
    const isToday = dateInZone(instant, timeZone) === dateInZone(Date.now(), timeZone);
    const clock = zoned(instant, timeZone);
    return t(order.destination ? "order.arrivesBy" : "order.readyBy", {
      day: isToday ? t("time.today") : writeTime(clock, times.weekdayAndDate),
      time: writeTime(clock, times.time),
    });
  };
  const { reason, reasonNote } = (news === "amended" ? order.amendments.at(-1) : order) ?? {};
  const isCalledOff = news === "rejected" || news === "cancelled";
  return [
    t(`update.${news}`),
    time && (news === "accepted" || news === "delayed") && expected(Date.parse(time)),
    reason && (isCalledOff || news === "amended") && t(`reason.${reason}`),
    (isCalledOff || news === "amended") && reasonNote,
  ]
    .filter(Boolean)
    .join(" ");
}

/** For news that is sent late: "accepted" must not follow "ready". */
export function isStillTrue({ status }: StoredOrder, news: CustomerNews): boolean {
  if (news === "amended") return true;
  return status === ORDER_STATUS[news === "delayed" ? "accepted" : news];
}
