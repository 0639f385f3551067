import { and, eq } from "drizzle-orm";
import type { ReserveRequest } from "~/v5/contract/reservation-request";
import { requireE164 } from "../accounts/login";
import { requireSameBusiness } from "../accounts/tokens";
import { atomically } from "../db/batch";
import { reservations } from "../db/tables/reservations";
import { Refused } from "../http/refusals";
import { addressLimit } from "../limits/address-limits";
import { countUse } from "../limits/rate-limit";
import { type Buyer, requireVerifiedPhone } from "../orders/buyer";
import type { Services } from "../runtime/services";
import { randomSecret } from "../secrets/digest";
import { requireBranchById } from "../venues/find-branch";
import { announce } from "../webhooks/announce";
import { book, reservationWithRef } from "./book";
import { findReservations, requireReservation, type StoredReservation } from "./find-reservation";

/** A reservation with no order. */
export async function reserve(
  services: Services,
  request: ReserveRequest,
  buyer: Buyer,
): Promise<StoredReservation> {
  const { db } = services;
  const branch = await requireBranchById(services, request.branch_id);
  const { name, comment, idempotency_key: idempotencyKey } = request;
  const { customer } = buyer;
  requireSameBusiness(customer, branch);
  const findEarlier = async (): Promise<StoredReservation | undefined> => {
    if (!idempotencyKey) return undefined;
    const [earlier] = await findReservations(
      db,
      and(
        eq(reservations.businessId, branch.businessId),
        eq(reservations.idempotencyKey, idempotencyKey),
      ),
      1,
    );
    if (earlier?.customerId && earlier.customerId !== customer?.id)
      throw new Refused(
        "key_taken",
        "This idempotency_key has made another customer's reservation",
      );
    return earlier;
  };
  const earlier = await findEarlier();
  if (earlier) return earlier;
  await countUse(db, addressLimit("reservations", branch.businessId, buyer.client));
  try {
    const phone = requireE164(branch, request.phone);
    const ref = randomSecret();
    await book(
      db,
      branch,
      request,
      { ref, name, phone, comment, customerId: customer?.id, idempotencyKey },
      async ({ statements }) => {
        // Last, so that a passcode is sent only for a reservation that is otherwise good.
        await requireVerifiedPhone(services, branch, phone, request, buyer);
        await atomically(db, [
          ...statements,
          ...announce(db, branch.businessId, "reservation.placed", reservationWithRef(ref)),
        ]);
      },
    );
    return await requireReservation(db, eq(reservations.ref, ref));
  } catch (error) {
    // A copy of this request may have just taken the key, or the table.
    const winner = await findEarlier();
    if (winner) return winner;
    throw error;
  }
}
