import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { idFrom } from "~/edge/parameters";
import { errorScreen } from "~/edge/responses";
import type { BillView } from "~/kit/bill";
import { billView } from "~/kit/bill.server";
import { type Card, orderCard } from "./cards.server";
import { deskVenue, fromDesk, requireDesk } from "./guards.server";

export interface TicketView {
  readonly card: Card;
  readonly bill: BillView;
}

export async function loadTicket({ context, params }: LoaderFunctionArgs): Promise<TicketView> {
  const desk = requireDesk(context);
  const id = idFrom(params.orderId);
  if (id === undefined) throw errorScreen(404);
  const [order, board] = await fromDesk(context, Promise.all([desk.order(id), desk.board()]));
  return {
    card: orderCard(context, await deskVenue(context, board), order, board.isPractising),
    bill: billView(context, order),
  };
}
