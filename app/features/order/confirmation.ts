import type { Order } from "~/domain/order";
import type { Venue } from "~/domain/venue";
import { reservationPath, venuePath } from "../venue/paths";

/** An order that goes with a reservation is confirmed on the reservation's page. */
export function confirmationPath(
  { referenceId }: Venue,
  { id, secret, reservationId }: Order,
): string {
  return reservationId
    ? reservationPath(referenceId, reservationId, secret)
    : venuePath(referenceId, "order", id);
}
