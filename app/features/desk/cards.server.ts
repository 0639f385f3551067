import type { Translate } from "~/domain/messages";
import { isAwaited, type Order } from "~/domain/order";
import {
  canBeDelayed,
  hasEnded,
  isCalledOff,
  isUnanswered,
  ORDER_STATUS,
} from "~/domain/order-codes";
import { REQUEST_STATUS, type Reservation } from "~/domain/reservation";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import type { BillView } from "~/kit/bill";
import { billView } from "~/kit/bill.server";
import { customerFacts } from "~/kit/customer-text.server";
import { moneyText } from "~/kit/money-text.server";
import {
  dayLabel,
  instantLabel,
  momentLabel,
  rangeLabel,
  whenLabel,
} from "~/kit/time-labels.server";
import { typeChoice } from "~/kit/type-names.server";
import type { Fact } from "~/ui/fact-list";
import type { DeskKind } from "~/v5/client/desk-client.server";
import { deliveryFacts, explanationText, practiceNoteOf } from "../order/facts.server";
import { statusKey } from "../order/progress.server";
import type { DeskBranch } from "./guards.server";
import { type Move, orderMoves, reservationMoves } from "./moves.server";
import { deskOrderPath, deskTabPath } from "./paths";

/** An order or a reservation, as the kitchen reads it. */
export interface Card {
  readonly kind: DeskKind;
  readonly id: number;
  readonly title: string;
  /** Where it goes. */
  readonly way: string;
  readonly when: string;
  /** The time that the customer has been given. */
  readonly promise: string;
  readonly status: string;
  readonly isNew: boolean;
  /** Says that the customer is outside, and since when. */
  readonly arrival: string;
  readonly lines: BillView["lines"];
  readonly note: string;
  readonly facts: readonly Fact[];
  /** What is left to collect. */
  readonly payment: string;
  /** Says that no real money was taken, if none was. */
  readonly practice: string;
  /** Why it was called off. */
  readonly explanation: string;
  readonly moves: readonly Move[];
  /** The promise that a delay would start from, which is empty if there is none. */
  readonly delayFrom: string | undefined;
  /** The status that can be taken back. */
  readonly undo: number | undefined;
  /** Of a round. */
  readonly tabLink?: string | undefined;
  /** The page on which the order is changed. A reservation's is that of its order ahead. */
  readonly orderLink: { readonly label: string; readonly href: string } | undefined;
}

/** Paper is read on other days too, so it always gives the date. */
export function orderCard(
  context: RequestContext,
  branch: DeskBranch,
  order: Order,
  medium: "screen" | "paper" = "screen",
): Card {
  const { t } = context;
  const { venue, features } = branch;
  const { id, number, status, sellingType, table, destination, phone, name } = order;
  const { promisedAt, reservationNumber, party } = order;
  const time = (instant: number): string =>
    medium === "paper"
      ? instantLabel(context, venue, instant, "fullDateAndTime")
      : whenLabel(context, venue, instant);
  const canDelay =
    features.includes("promises") &&
    canBeDelayed(status) &&
    isAwaited(order) &&
    !destination?.country;
  return {
    kind: "orders",
    id,
    title: `#${number}`,
    way: joined([
      sellingType && typeChoice(t, venue, sellingType).name,
      table && t("plan.table", { name: table.name }),
    ]),
    when: joined(
      [
        t("desk.placedAt", { time: time(order.placedAt) }),
        order.slot && t("desk.wantedFor", { time: time(order.slot.from) }),
        reservationNumber &&
          joined([
            t("reservation.title", { number: reservationNumber }),
            party && t("reserve.guests", { count: party }),
          ]),
      ],
      "\n",
    ),
    promise:
      promisedAt && !isCalledOff(status)
        ? t(order.isDelayed ? "desk.delayedTo" : "desk.promisedFor", { time: time(promisedAt) })
        : "",
    status: t(statusKey(order, context.now)),
    isNew: isUnanswered(status),
    arrival: hasEnded(status) ? "" : arrivalOf(context, venue, order),
    lines: billView(context, order).lines,
    note: order.note,
    facts: [
      ...contactFacts(t, { name, phone, car: order.car }),
      ...(destination ? deliveryFacts(context, order) : []),
    ],
    payment: paymentOf(context, order, branch.isPractising),
    practice: practiceNoteOf(context, order),
    explanation: explanationText(t, order.explanation),
    moves: orderMoves(context, branch, order),
    delayFrom: canDelay ? (promisedAt ? new Date(promisedAt).toISOString() : "") : undefined,
    undo: order.canUndo ? ORDER_STATUS[status] : undefined,
    tabLink: order.tab && deskTabPath(order.tab.id),
    orderLink:
      features.includes("amendments") && !isCalledOff(status)
        ? { label: t("desk.change"), href: `${deskOrderPath(id)}#change` }
        : undefined,
  };
}

/** That the customer is outside, or that the party which ordered ahead has not come. */
function arrivalOf(context: RequestContext, venue: Venue, { arrivedAt, isNoShow }: Order): string {
  const { t } = context;
  if (isNoShow) return t("reservation.no_show");
  return arrivedAt ? t("desk.isOutside", { time: momentLabel(context, venue, arrivedAt) }) : "";
}

function paymentOf(context: RequestContext, order: Order, isPractising: boolean): string {
  const { t } = context;
  const { status, totals, transaction, payment = "cash" } = order;
  if (isCalledOff(status)) return "";
  if (order.tab) return t("table.onTab");
  const realPart = totals.wallet + totals.due - order.practiceAmount;
  const unpaid = transaction || status === "delivered" ? 0 : totals.due;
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
  branch: DeskBranch,
  reservation: Reservation,
): Card {
  const { t } = context;
  const { venue } = branch;
  const { id, number, status, party, table, name, phone, orderId, orderNumber } = reservation;
  const orderLabel = orderNumber
    ? t("desk.withOrder", { number: orderNumber })
    : t("desk.hasOrder");
  return {
    kind: "reservations",
    id,
    title: t("reservation.title", { number }),
    way: joined([
      t("reserve.guests", { count: party }),
      table && t("plan.table", { name: table.name }),
    ]),
    when: `${dayLabel(context, venue, reservation.from)} · ${rangeLabel(context, venue, reservation)}`,
    promise: "",
    status: t(`reservation.${status}`),
    isNew: status === "pending",
    arrival: "",
    lines: [],
    note: reservation.note,
    facts: contactFacts(t, { name, phone, car: undefined }),
    practice: "",
    payment: "",
    explanation: explanationText(t, reservation.explanation),
    moves: reservationMoves(context, branch, reservation),
    delayFrom: undefined,
    undo: reservation.canUndo ? REQUEST_STATUS[status] : undefined,
    orderLink: orderId ? { label: orderLabel, href: deskOrderPath(orderId) } : undefined,
  };
}

function joined(parts: readonly (string | number | undefined)[], separator = " · "): string {
  return parts.filter(Boolean).join(separator);
}
