import type { OrderAccess } from "~/domain/order";
import type { Booking, FreeTimes, Reservation } from "~/domain/reservation";
import type { ReserveType } from "~/domain/selling-type";
import type { Venue } from "~/domain/venue";
import { readFreeTimes, readReservation, readReservations } from "../read/reservation";
import { bookingBody } from "./order-body";
import { ORDER_TIMEOUT_MS, type Send } from "./send";
import { apiPath } from "./transport.server";

export interface Guest {
  readonly name: string;
  readonly phone: string;
  readonly note: string;
  readonly phoneProof: string | undefined;
  readonly idempotencyKey: string;
}

export class ReservationClient {
  constructor(private readonly send: Send) {}

  /** Never cached: a table can go at any moment. */
  freeTimes(
    { branchId }: Venue,
    type: ReserveType,
    party: number,
    date: string | undefined,
  ): Promise<FreeTimes> {
    const path = apiPath`webapp/reservation-times/${branchId}?type=${type}&users=${party}`;
    return this.send(readFreeTimes, { path: date ? path + apiPath`&date=${date}` : path });
  }

  reserve(venue: Venue, booking: Booking, guest: Guest): Promise<Reservation> {
    const body = {
      ...bookingBody(booking),
      branch_id: venue.branchId,
      name: guest.name,
      phone: guest.phone,
      comment: guest.note,
      phone_proof: guest.phoneProof,
      idempotency_key: guest.idempotencyKey,
    };
    return this.send(readReservation, {
      path: "webapp/reserve-table",
      body,
      timeoutMs: ORDER_TIMEOUT_MS,
      repeatable: venue.ordersAreIdempotent,
    });
  }

  /** With no secret, it must be the logged-in customer's own. */
  one(id: number, secret: string | undefined): Promise<Reservation> {
    const path = apiPath`webapp/reservation/${id}`;
    return this.send(readReservation, { path: secret ? path + apiPath`/${secret}` : path });
  }

  history(
    customerId: number,
    page: number,
  ): Promise<{ reservations: Reservation[]; hasMore: boolean }> {
    return this.send(readReservations, {
      path: apiPath`webapp/v5/reservations/${customerId}?page=${page}`,
    });
  }

  cancel({ id, secret }: OrderAccess): Promise<Reservation> {
    return this.send(readReservation, {
      path: apiPath`webapp/reservation/${id}/${secret}/cancel`,
      body: {},
    });
  }
}
