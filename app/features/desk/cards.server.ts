import type { Translate } from "~/domain/messages";
import type { Order } from "~/domain/order";
import {
  isCalledOff,
  isUnanswered,
  nextStatuses,
  ORDER_STATUS,
  type OrderStatus,
} from "~/domain/order-codes";
import {
  nextRequestStatuses,
  REQUEST_STATUS,
  type RequestStatus,
  type Reservation,
} from "~/domain/reservation";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import type { BillView } from "~/kit/bill";
import { billView } from "~/kit/bill.server";
import { customerFacts } from "~/kit/customer-text.server";
import { moneyText } from "~/kit/money-text.server";
import { dayLabel, rangeLabel, whenLabel } from "~/kit/time-labels.server";
import { typeChoice } from "~/kit/type-names.server";
import type { Fact } from "~/ui/fact-list";
import { deliveryFacts, practiceNoteOf } from "../order/facts.server";
import { statusKey } from "../order/progress.server";

export interface Move {
  readonly status: number;
  readonly label: string;
  /** What it will do, for one that needs a second tap. */
  readonly warning: string | undefined;
}

/** An order or a reservation, as the kitchen reads it. */
export interface Card {
  readonly kind: "orders" | "reservations";
  readonly id: number;
  readonly title: string;
  /** Where it goes. */
  readonly way: string;
  readonly when: string;
  readonly status: string;
  readonly isNew: boolean;
  readonly lines: BillView["lines"];
  readonly note: string;
  readonly facts: readonly Fact[];
  /** What is left to collect. */
  readonly payment: string;
  /** Says that no real money was taken, if none was. */
  readonly practice: string;
  readonly moves: readonly Move[];
}

export function orderCard(
  context: RequestContext,
  venue: Venue,
  order: Order,
  isPractising: boolean,
): Card {
  const { t } = context;
  const { id, number, status, sellingType, table, destination, phone, name } = order;
  const isDelivery = sellingType === "delivery";
  const moves = nextStatuses(status).filter((to) => {
    if (to === "cancelled") return !isUnanswered(status);
    return to !== "pending" && (to !== "out" || isDelivery);
  });
  return {
    kind: "orders",
    id,
    title: `#${number}`,
    way: [
      sellingType && typeChoice(t, venue, sellingType).name,
      table && t("plan.table", { name: table.name }),
    ]
      .filter(Boolean)
      .join(" · "),
    when: [
      t("desk.placedAt", { time: whenLabel(context, venue, order.placedAt) }),
      order.slot && t("desk.wantedFor", { time: whenLabel(context, venue, order.slot.from) }),
    ]
      .filter(Boolean)
      .join("\n"),
    status: t(statusKey(order)),
    isNew: isUnanswered(status),
    lines: billView(context, order).lines,
    note: order.note,
    facts: [
      ...contactFacts(t, { name, phone, car: order.car }),
      ...(destination ? deliveryFacts(context, order) : []),
    ],
    payment: paymentOf(context, order, isPractising),
    practice: practiceNoteOf(context, order),
    moves: moves.map((to) => ({
      status: ORDER_STATUS[to],
      label: t(
        to === "delivered" && !isDelivery
          ? "desk.handedOver"
          : `desk.to_${to as Exclude<OrderStatus, "pending" | "scheduled">}`,
      ),
      warning: isCalledOff(to)
        ? t(order.reservationId ? "desk.bothWarning" : "desk.orderWarning")
        : undefined,
    })),
  };
}

function paymentOf(context: RequestContext, order: Order, isPractising: boolean): string {
  const { t } = context;
  const { status, totals, transaction, payment = "cash" } = order;
  if (isCalledOff(status)) return "";
  const realPart = totals.total - order.practiceAmount;
  const unpaid = transaction ? 0 : totals.due;
  // What practice money paid is owed again once it stops counting.
  const due = unpaid + (isPractising || status === "delivered" ? 0 : order.practiceAmount);
  if (due === 0) {
    const isAllPractice = order.practiceAmount > 0 && realPart === 0;
    return isAllPractice ? "" : t("desk.paid", { amount: moneyText(context, order, realPart) });
  }
  return t("desk.collect", {
    amount: moneyText(context, order, due),
    method: t(`pay.${unpaid > 0 ? payment : "cash"}`),
  });
}

export function contactFacts(t: Translate, customer: Parameters<typeof customerFacts>[1]): Fact[] {
  return customerFacts(t, customer).map((fact) =>
    fact.label === t("common.phone") ? { ...fact, href: `tel:${customer.phone}` } : fact,
  );
}

export function reservationCard(
  context: RequestContext,
  venue: Venue,
  reservation: Reservation,
): Card {
  const { t } = context;
  const { id, number, status, party, table, name, phone, orderId } = reservation;
  const moves = nextRequestStatuses(status).filter(
    (to) => to !== "cancelled" || status !== "pending",
  );
  return {
    kind: "reservations",
    id,
    title: t("reservation.title", { number }),
    way: [t("reserve.guests", { count: party }), table && t("plan.table", { name: table.name })]
      .filter(Boolean)
      .join(" · "),
    when: `${dayLabel(context, venue, reservation.from)} · ${rangeLabel(context, venue, reservation)}`,
    status: t(`reservation.${status}`),
    isNew: status === "pending",
    lines: [],
    note: reservation.note,
    facts: contactFacts(t, { name, phone, car: undefined }),
    practice: "",
    payment: orderId ? t("desk.hasOrder") : "",
    moves: moves.map((to) => ({
      status: REQUEST_STATUS[to],
      label: t(`desk.to_${to as Exclude<RequestStatus, "pending">}`),
      warning:
        to === "rejected" || to === "cancelled"
          ? t(orderId ? "desk.bothWarning" : "desk.reservationWarning")
          : undefined,
    })),
  };
}
