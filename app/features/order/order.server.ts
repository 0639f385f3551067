import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { hasEarnedCashback, isAwaited, type Order, refundsOf } from "~/domain/order";
import { customerMayCancel, hasEnded, isCalledOff } from "~/domain/order-codes";
import { isPayable } from "~/domain/payment";
import { whatsappLink } from "~/domain/social";
import { asksToRate } from "~/domain/survey";
import type { RequestContext } from "~/edge/context";
import type { BillView } from "~/kit/bill";
import { billView } from "~/kit/bill.server";
import { moneyText } from "~/kit/money-text.server";
import { confirmationPath, orderPath, shopPaths, venuePath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { clockLabel } from "~/kit/time-labels.server";
import { retryPath } from "~/ordering/payment.server";
import { settleCart } from "~/ordering/settle-cart.server";
import { groupMembership } from "~/shop/group.server";
import type { Fact } from "~/ui/fact-list";
import { type AmendmentsView, amendmentsView } from "./amendments.server";
import { deliveryFacts, explanationText, orderFacts, practiceNoteOf, timeOf } from "./facts.server";
import { requireOrder } from "./guards.server";
import { type InvoiceCopy, invoiceCopies } from "./invoice.server";
import {
  canSayArrived,
  isUnpaid,
  progressVersion,
  type Step,
  statusKey,
  stepsOf,
} from "./progress.server";
import type { StatusTone } from "./status-head";
import { type UpdatesView, updatesView } from "./updates.server";

export interface OrderView extends Screen {
  /** The customer changed the form and sent it again, after this order had been placed. */
  readonly wasPlacedEarlier: boolean;
  readonly heading: string;
  readonly tone: StatusTone;
  readonly status: string;
  readonly thanks: string;
  /** Its slot, or the time that was promised. */
  readonly time: string;
  /** That it is late, or why it was called off. */
  readonly news: string;
  readonly amendments: AmendmentsView | undefined;
  readonly updates: UpdatesView | undefined;
  readonly canSayArrived: boolean;
  /** Says that the desk knows that the customer is outside. */
  readonly arrival: string;
  /** What has become of money that was paid or held. */
  readonly moneyNotes: readonly string[];
  readonly steps: readonly Step[];
  readonly mark: string;
  readonly facts: readonly Fact[];
  readonly deliveryFacts: readonly Fact[];
  /** Nothing, where the invoice shows the order as it stands. */
  readonly bill: BillView | undefined;
  readonly invoice: readonly InvoiceCopy[];
  readonly canCancel: boolean;
  /** It is a round, and its tab's bill can still be opened. */
  readonly hasBill: boolean;
  /** Others at the table can still join that tab. */
  readonly canInvite: boolean;
  /** What cancelling it does with the money. */
  readonly cancelText: string;
  readonly links: Readonly<
    Record<"order" | "receipt" | "status", string> &
      Record<"pay" | "whatsapp" | "reservation" | "feedback" | "group", string | undefined>
  >;
  /** Another round goes to the same table. */
  readonly tableCode: string | undefined;
}

export async function loadOrder(args: LoaderFunctionArgs): Promise<OrderView> {
  const { context } = args;
  const { t, now } = context;
  const { venue, order } = await requireOrder(args);
  const { id, number, status, transaction, arrivedAt } = order;
  const toPay = isPayable(transaction?.state) ? transaction : undefined;
  if (toPay) context.visitor.at(venue).payments.add({ id: toPay.id, secret: toPay.secret });
  settleCart(context, venue, order);

  const heading = t("order.title", { number });
  const tone = (isCalledOff(status) && "ended") || (toPay ? "waiting" : "good");
  const part = (name: string): string => `${venuePath(venue.referenceId, "orders", name)}?id=${id}`;
  return {
    title: pageTitle(heading, venue.name),
    wasPlacedEarlier: context.pageUrl.searchParams.has("earlier"),
    heading,
    tone,
    status: t(statusKey(order, now)),
    thanks: tone === "good" && order.name ? t("order.thanks", { name: order.name }) : "",
    time: tone === "good" && isAwaited(order) ? timeOf(context, venue, order) : "",
    moneyNotes: [practiceNoteOf(context, order), ...moneyNotesOf(context, order)].filter(Boolean),
    steps: stepsOf(context, venue, order),
    mark: progressVersion(venue, order, now),
    facts: orderFacts(context, venue, order),
    deliveryFacts: deliveryFacts(context, order),
    bill: order.invoice && order.amendments.length === 0 ? undefined : billView(context, order),
    invoice: await invoiceCopies(context, venue, order),
    news:
      order.isDelayed && isAwaited(order)
        ? t("update.delayed")
        : explanationText(t, order.explanation),
    amendments: amendmentsView(context, venue, order),
    updates: updatesView(context, venue, order),
    canSayArrived: canSayArrived(venue, order, now),
    arrival:
      arrivedAt && !hasEnded(status)
        ? t("order.arrivalKnown", { time: clockLabel(context, venue, arrivedAt) })
        : "",
    hasBill: order.tab?.membership !== undefined,
    canInvite: order.tab?.isOpen === true && !order.groupId,
    cancelText: t(
      order.tab
        ? "table.cancelText"
        : order.reservationId
          ? "order.cancelBothText"
          : "order.cancelText",
    ),
    canCancel: customerMayCancel(status) && !isUnpaid(order),
    links: {
      order: orderPath(venue.referenceId, id),
      receipt: part("details"),
      status: part("status"),
      pay: toPay && retryPath(venue, toPay),
      whatsapp: whatsappLink(venue, `${heading} · ${order.branchName}`),
      group:
        !isCalledOff(status) &&
        order.groupId &&
        order.groupId === groupMembership(context, venue)?.partyId
          ? shopPaths(venue.referenceId, order.sellingType ?? "delivery").group
          : undefined,
      reservation: order.reservationId ? confirmationPath(venue, order) : undefined,
      feedback: asksToRate(venue, order)
        ? `${venuePath(venue.referenceId, "Feedback")}?id=${id}`
        : undefined,
    },
    tableCode: order.reservationId || order.tab ? undefined : order.table?.code,
  };
}

function moneyNotesOf(context: RequestContext, order: Order): string[] {
  const { t } = context;
  const { status, totals, transaction } = order;
  const { online, onlinePending } = refundsOf(order);
  const partNote = t(onlinePending > 0 ? "order.partRefunding" : "order.partRefunded", {
    amount: moneyText(context, order, onlinePending || online),
  });
  const { state, refundCount = 0, hasFailedRefund } = transaction ?? {};
  return [
    hasFailedRefund && t("order.refundFailed"),
    !hasFailedRefund && (state === "refunding" || state === "refunded") && t(`order.${state}`),
    !hasFailedRefund && state === "paid" && refundCount > 0 && t("order.extraRefunded"),
    !hasFailedRefund && state === "paid" && online + onlinePending > 0 && partNote,
    state === "expired" && t("order.nothingCharged"),
    isCalledOff(status) && totals.wallet > 0 && t("order.walletReturned"),
    order.cashback > 0 &&
      t(hasEarnedCashback(order) ? "cashback.earned" : "cashback.toEarn", {
        amount: moneyText(context, order, order.cashback),
      }),
  ].filter((note) => typeof note === "string");
}
