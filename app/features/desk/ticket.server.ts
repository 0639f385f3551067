import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { Order } from "~/domain/order";
import { isCalledOff } from "~/domain/order-codes";
import { idFrom } from "~/edge/parameters";
import { errorScreen } from "~/edge/responses";
import type { BillView } from "~/kit/bill";
import { billView } from "~/kit/bill.server";
import { type AmendmentsView, amendmentsView } from "../order/amendments.server";
import { type InvoiceCopy, invoiceCopies } from "../order/invoice.server";
import { type Card, orderCard } from "./cards.server";
import { type DeskBranch, fromDesk, requireBranch, requireDesk } from "./guards.server";

export interface TicketView {
  readonly version: string;
  readonly card: Card;
  readonly bill: BillView;
  readonly amendments: AmendmentsView | undefined;
  readonly invoice: readonly InvoiceCopy[];
  readonly isCalledOff: boolean;
}

/** The branch is read first, so that the order is never older than the version that the page is given. */
export async function requireDeskOrder({
  context,
  params,
}: LoaderFunctionArgs): Promise<{ branch: DeskBranch; order: Order }> {
  const branch = await requireBranch(context);
  const id = idFrom(params.orderId);
  if (id === undefined) throw errorScreen(404);
  return { branch, order: await fromDesk(context, requireDesk(context).order(id)) };
}

export async function loadTicket(args: LoaderFunctionArgs): Promise<TicketView> {
  const { context } = args;
  const { branch, order } = await requireDeskOrder(args);
  return {
    version: branch.version,
    card: orderCard(context, branch, order, "paper"),
    bill: billView(context, order),
    amendments: amendmentsView(context, branch.venue, order),
    invoice: await invoiceCopies(context, branch.venue, order),
    isCalledOff: isCalledOff(order.status),
  };
}
