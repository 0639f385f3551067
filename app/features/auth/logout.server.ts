import { EMPTY_CART } from "~/domain/cart";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { DETAILS_COOKIE } from "../account/details.server";
import { CART_COOKIE, renewCart } from "../cart/cookie.server";
import { resetDelivery } from "../delivery/cookie.server";
import { searchForLostOrder } from "../order/lost-order.server";
import { forgetOrdersOf, rememberOrder } from "../order/recent-orders.server";
import { settleCart } from "../order/settle-cart.server";
import { PAYMENTS_COOKIE } from "../payment/cookie.server";
import { changePlan } from "../plan/cookie.server";
import { forgetReservationsOf } from "../reservation/recent.server";
import { ifAnswered } from "../venue/api-errors.server";
import { PASSCODE_COOKIE } from "./passcode.server";
import { apiFor, endSession, sessionAt } from "./session.server";
import { PHONES_COOKIE } from "./verified-phones.server";

/** The token is revoked if the API can be reached, and forgotten either way. */
export async function logOut(context: RequestContext, venue: Venue): Promise<void> {
  // Afterwards nothing could find it, and its lines would be ordered again.
  const { lost } = await searchForLostOrder(context, venue);
  if (lost) {
    rememberOrder(context, lost.order, lost.source);
    settleCart(context, venue, lost.order);
  }
  if (sessionAt(context, venue)) await ifAnswered(apiFor(context, venue).accounts.logOut());
  dropLogin(context, venue);
}

export function dropLogin(context: RequestContext, venue: Venue): void {
  endSession(context, venue);
  PHONES_COOKIE.clear(context.cookies);
  context.cookies.clear(PASSCODE_COOKIE);
}

/** For a customer who is leaving a device that someone else may pick up. The cart's lines stay. */
export function forgetCustomer(context: RequestContext, venue: Venue, customerId: number): void {
  const cart = context.cookies.read(CART_COOKIE) ?? EMPTY_CART;
  // Its id is the key to any order that it has become.
  renewCart(context.cookies, { ...cart, note: "", useWallet: false });
  changePlan(context, venue, { gift: undefined, booking: undefined, unanswered: undefined });
  context.cookies.clear(DETAILS_COOKIE);
  PAYMENTS_COOKIE.clear(context.cookies);
  resetDelivery(context, venue);
  forgetOrdersOf(context, customerId);
  forgetReservationsOf(context, customerId);
}
