import { and, eq } from "drizzle-orm";
import type { ReserveRequest } from "~/v5/contract/reservation-request";
import { requireSameBusiness } from "../auth/tokens";
import { atomically, retryOnStaleRead } from "../db/batch";
import { reservations } from "../db/tables/reservations";
import { addressLimit } from "../limits/address-limits";
import { countUse } from "../limits/rate-limit";
import { ringDesks } from "../outbox/notifications";
import { enqueueWebhooks } from "../outbox/webhook-events";
import { book, reservationWithRef } from "../reservations/book";
import {
  findReservations,
  requireReservation,
  type StoredReservation,
} from "../reservations/find-reservation";
import type { Services } from "../runtime/services";
import { randomSecret } from "../secrets/digest";
import { requireBranchById } from "../venues/find-branch";
import { requireE164 } from "../venues/require-phone";
import { type Buyer, requireVerifiedPhone } from "./buyer";
import { idempotently } from "./idempotency";

/** A reservation with no order. */
export function reserve(
  services: Services,
  request: ReserveRequest,
  buyer: Buyer,
): Promise<StoredReservation> {
  return retryOnStaleRead(() => reserveOnce(services, request, buyer));
}

async function reserveOnce(
  services: Services,
  request: ReserveRequest,
  buyer: Buyer,
): Promise<StoredReservation> {
  const { db } = services;
  const branch = await requireBranchById(services, request.branch_id);
  const { name, comment, idempotency_key: idempotencyKey } = request;
  const { customer } = buyer;
  requireSameBusiness(customer, branch);
  const isOwn = eq(reservations.businessId, branch.businessId);
  const findByKey = async (): Promise<StoredReservation | undefined> => {
    if (!idempotencyKey) return undefined;
    const hasKey = eq(reservations.idempotencyKey, idempotencyKey);
    return (await findReservations(db, and(isOwn, hasKey), 1))[0];
  };

  return idempotently(buyer, await findByKey(), findByKey, async () => {
    await countUse(db, addressLimit("reservations", branch.businessId, buyer.client));
    const phone = requireE164(branch, request.phone);
    const ref = randomSecret();
    const party = { ref, name, phone, comment, customerId: customer?.id, idempotencyKey };
    await book(db, branch, request, party, async ({ statements }) => {
      // Last, so that a passcode is sent only for a reservation that is otherwise good.
      requireVerifiedPhone(services.env, branch, phone, buyer);
      await atomically(db, [
        ...statements,
        ...ringDesks(db, branch.id, "reservation", reservationWithRef(ref)),
        ...enqueueWebhooks(db, branch.businessId, "reservation.placed", reservationWithRef(ref)),
      ]);
    });
    return requireReservation(db, eq(reservations.ref, ref));
  });
}
