import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { OrderAccess, Transaction } from "~/domain/order";
import { isPayable } from "~/domain/payment";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { idFrom, isSecret } from "~/edge/parameters";
import { errorScreen, replaceWith, seeOther } from "~/edge/responses";
import { ifAnswered, orErrorScreen } from "~/kit/api-errors.server";
import { withNotice } from "~/kit/notices.server";
import { billPath, confirmationPath, orderPath, venuePath } from "~/kit/paths";
import { apiFor } from "~/shop/account.server";
import { requireVenue } from "~/shop/guards.server";
import { findOrder, settleCart } from "./settle-cart.server";

/** It carries the payment's secret, since a bank's app may come back in another browser. */
export function returnPath({ referenceId }: Venue, { id, secret }: OrderAccess): string {
  return venuePath(referenceId, "payment", "return", id, secret);
}

export function retryPath({ referenceId }: Venue, { id }: OrderAccess): string {
  return `${venuePath(referenceId, "payment", "fail")}?id=${id}`;
}

export async function requireTransaction(
  context: RequestContext,
  venue: Venue,
  access: OrderAccess,
): Promise<Transaction> {
  const transaction = await orErrorScreen(
    context,
    apiFor(context, venue).payments.transaction(access),
    "payment.unconfirmedText",
  );
  if (transaction.businessId !== venue.businessId) throw errorScreen(404);
  return transaction;
}

/** The payment that a return address names. The address itself proves nothing about it. */
export async function requireReturned(
  args: LoaderFunctionArgs,
): Promise<{ venue: Venue; transaction: Transaction }> {
  const venue = await requireVenue(args);
  const [id, secret] = [idFrom(args.params.paymentId), args.params.secret];
  if (id === undefined || !isSecret(secret)) throw errorScreen(404);
  return { venue, transaction: await requireTransaction(args.context, venue, { id, secret }) };
}

/** To the gateway's page, unless the payment turns out to be made or over. */
export async function goToGateway(
  context: RequestContext,
  venue: Venue,
  access: OrderAccess,
  paymentType: number,
): Promise<Response> {
  const returnUrl = new URL(returnPath(venue, access), context.pageUrl).href;
  const started = await apiFor(context, venue).payments.pay(access, paymentType, returnUrl);
  return started.url
    ? seeOther(started.url)
    : replaceWith(await pageAfter(context, venue, started));
}

/** The page that shows how a payment stands, which this browser is let into. */
export async function pageAfter(
  context: RequestContext,
  venue: Venue,
  transaction: Transaction,
): Promise<string> {
  const { referenceId } = venue;
  const { order: access, state } = transaction;
  if (transaction.isForTab) {
    const bill = billPath(referenceId);
    return isPayable(state)
      ? bill
      : withNotice(bill, state === "paid" ? "sharePaid" : "shareFailed");
  }
  context.visitor.at(venue).payments.add({ id: transaction.id, secret: transaction.secret });
  if (!access) {
    if (state !== "paid") return retryPath(venue, transaction);
    return withNotice(
      context.visitor.at(venue).login
        ? venuePath(referenceId, "wallet", "home")
        : venuePath(referenceId, "account"),
      "toppedUp",
    );
  }
  const order = await findOrder(context, venue, access);
  if (order) context.visitor.at(venue).rememberOrder(order);
  if (isPayable(state)) return retryPath(venue, transaction);
  if (!order) return orderPath(referenceId, access.id, access.secret);
  const confirmation = confirmationPath(venue, order);
  return settleCart(context, venue, order) ? withNotice(confirmation, "restInCart") : confirmation;
}

/** For a payment that has just been made ready. If the gateway is down, it waits on the retry page. */
export async function beginPayment(
  context: RequestContext,
  venue: Venue,
  transaction: Transaction,
  paymentType: number,
): Promise<Response> {
  context.visitor.at(venue).payments.add({ id: transaction.id, secret: transaction.secret });
  const onward = await ifAnswered(goToGateway(context, venue, transaction, paymentType));
  return onward ?? seeOther(withNotice(retryPath(venue, transaction), "gatewayDown"));
}
