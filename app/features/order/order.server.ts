import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { Translate } from "~/domain/messages";
import type { Order } from "~/domain/order";
import { customerMayCancel, isCalledOff } from "~/domain/order-codes";
import { isPayable } from "~/domain/payment";
import { whatsappLink } from "~/domain/social";
import { asksToRate } from "~/domain/survey";
import type { BillView } from "~/kit/bill";
import { billView } from "~/kit/bill.server";
import { confirmationPath, orderPath, venuePath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { retryPath } from "~/ordering/payment.server";
import { settleCart } from "~/ordering/settle-cart.server";
import type { Fact } from "~/ui/fact-list";
import { deliveryFacts, orderFacts, practiceNoteOf, timeOf } from "./facts.server";
import { requireOrder } from "./guards.server";
import { isUnpaid, progressVersion, type Step, statusKey, stepsOf } from "./progress.server";
import type { StatusTone } from "./status-head";

export interface OrderView extends Screen {
  /** The customer changed the form and sent it again, after this order had been placed. */
  readonly wasPlacedEarlier: boolean;
  readonly heading: string;
  readonly tone: StatusTone;
  readonly status: string;
  readonly thanks: string;
  /** Its slot, or the time that was promised. */
  readonly time: string;
  /** What has become of money that was paid or held. */
  readonly moneyNotes: readonly string[];
  readonly steps: readonly Step[];
  readonly mark: string;
  readonly facts: readonly Fact[];
  readonly deliveryFacts: readonly Fact[];
  readonly bill: BillView;
  readonly canCancel: boolean;
  readonly links: Readonly<
    Record<"order" | "receipt" | "status", string> &
      Record<"pay" | "whatsapp" | "reservation" | "feedback", string | undefined>
  >;
  /** Another round goes to the same table. */
  readonly tableCode: string | undefined;
}

export async function loadOrder(args: LoaderFunctionArgs): Promise<OrderView> {
  const { context } = args;
  const { t } = context;
  const { venue, order } = await requireOrder(args);
  const { id, number, status, transaction } = order;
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
    status: t(statusKey(order)),
    thanks: tone === "good" && order.name ? t("order.thanks", { name: order.name }) : "",
    time: tone === "good" && status !== "delivered" ? timeOf(context, venue, order) : "",
    moneyNotes: [practiceNoteOf(context, order), ...moneyNotesOf(t, order)].filter(Boolean),
    steps: stepsOf(context, venue, order),
    mark: progressVersion(order),
    facts: orderFacts(context, venue, order),
    deliveryFacts: deliveryFacts(context, order),
    bill: billView(context, order),
    canCancel: customerMayCancel(status) && !isUnpaid(order),
    links: {
      order: orderPath(venue.referenceId, id),
      receipt: part("details"),
      status: part("status"),
      pay: toPay && retryPath(venue, toPay),
      whatsapp: whatsappLink(venue, `${heading} · ${order.branchName}`),
      reservation: order.reservationId ? confirmationPath(venue, order) : undefined,
      feedback: asksToRate(venue, order)
        ? `${venuePath(venue.referenceId, "Feedback")}?id=${id}`
        : undefined,
    },
    tableCode: order.reservationId ? undefined : order.table?.code,
  };
}

function moneyNotesOf(t: Translate, { status, totals, transaction }: Order): string[] {
  const { state, refundCount = 0, hasFailedRefund } = transaction ?? {};
  return [
    hasFailedRefund && t("order.refundFailed"),
    !hasFailedRefund && (state === "refunding" || state === "refunded") && t(`order.${state}`),
    !hasFailedRefund && state === "paid" && refundCount > 0 && t("order.extraRefunded"),
    state === "expired" && t("order.nothingCharged"),
    isCalledOff(status) && totals.wallet > 0 && t("order.walletReturned"),
  ].filter((note) => typeof note === "string");
}
