import type { Order } from "~/domain/order";
import { isCalledOff } from "~/domain/order-codes";
import type { Venue } from "~/domain/venue";
import { orderPath, reservationPath } from "../venue/paths";

/** An order that goes with a reservation is confirmed on the reservation's page. */
export function confirmationPath(
  { referenceId }: Venue,
  { id, secret, reservationId }: Order,
): string {
  return reservationId
    ? reservationPath(referenceId, reservationId, secret)
    : orderPath(referenceId, id);
}

/** For a customer who has changed their form and sent it again, after this order had been placed. */
export function placedEarlierPath(venue: Venue, order: Order): string {
  return isCalledOff(order.status)
    ? confirmationPath(venue, order)
    : `${orderPath(venue.referenceId, order.id)}?earlier`;
}
