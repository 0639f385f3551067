import type { Translate } from "~/domain/messages";
import type { Order, OrderProgress } from "~/domain/order";
import type { Explanation } from "~/domain/reasons";
import { joinedApart } from "~/domain/text-direction";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { countryName } from "~/edge/language/formats.server";
import { customerFacts, readablePhone } from "~/kit/customer-text.server";
import { moneyText } from "~/kit/money-text.server";
import { clockLabel, datedDayLabel, instantLabel, rangeLabel } from "~/kit/time-labels.server";
import { typeChoice } from "~/kit/type-names.server";
import { addressFacts } from "~/shop/place-text.server";
import type { Fact } from "~/ui/fact-list";

export function orderFacts(context: RequestContext, venue: Venue, order: Order): Fact[] {
  const { t } = context;
  const { sellingType, table, transaction, totals, slot } = order;
  const method = transaction?.method ?? order.payment;

  return [
    {
      label: t("menu.orderType"),
      value: sellingType ? typeChoice(t, venue, sellingType).name : "",
    },
    { label: t("order.branch"), value: order.branchName },
    {
      label: t("order.placedAt"),
      value: instantLabel(context, venue, order.placedAt, "fullDateAndTime"),
    },
    {
      label: t("order.wantedFor"),
      value: slot ? instantLabel(context, venue, slot.from, "fullDateAndTime") : "",
    },
    { label: t("checkout.table"), value: table?.name ?? "" },
    ...customerFacts(t, order),
    {
      label: t("pay.title"),
      value: [
        totals.wallet > 0 && t("wallet.title"),
        order.tab ? t("table.onTab") : totals.due > 0 && method && t(`pay.${method}`),
        order.practiceAmount > 0
          ? t("practice.money")
          : transaction?.state === "paid" && t("order.paid"),
      ]
        .filter(Boolean)
        .join(" · "),
    },
    { label: t("order.reference"), value: transaction?.gatewayReference ?? "" },
    { label: t("order.note"), value: order.note },
  ];
}

/** Empty for an order that was paid with real money alone. */
export function practiceNoteOf(context: RequestContext, order: Order): string {
  const amount = moneyText(context, order, order.practiceAmount);
  return order.practiceAmount > 0 ? context.t("practice.paid", { amount }) : "";
}

export function timeOf(
  context: RequestContext,
  venue: Venue,
  { slot, promisedAt, sellingType }: OrderProgress,
): string {
  const { t } = context;
  if (promisedAt)
    return t(sellingType === "delivery" ? "order.arrivesBy" : "order.readyBy", {
      day: datedDayLabel(context, venue, promisedAt),
      time: clockLabel(context, venue, promisedAt),
    });
  if (!slot) return "";
  return t("order.slot", {
    day: datedDayLabel(context, venue, slot.from),
    time: rangeLabel(context, venue, slot),
  });
}

/** The reason in the reader's language, and then the staff's own words. */
export function explanationText(t: Translate, { reason, note }: Explanation): string {
  return joinedApart([reason ? t(`reason.${reason}`) : "", note].filter(Boolean), " ");
}

export function deliveryFacts(
  { t, language }: RequestContext,
  { destination, gift }: Order,
): Fact[] {
  if (!destination) return [];
  const { areaName, country, address, pin } = destination;
  return [
    { label: t("order.area"), value: areaName },
    { label: t("order.country"), value: countryName(country, language) },
    ...addressFacts(t, address),
    { label: t("order.pin"), value: pin ? `${pin.lat.toFixed(5)}, ${pin.lng.toFixed(5)}` : "" },
    { label: t("checkout.giftName"), value: gift?.name ?? "" },
    { label: t("checkout.giftPhone"), value: readablePhone(gift?.phone ?? "") },
    { label: t("checkout.giftMessage"), value: gift?.message ?? "" },
  ];
}
