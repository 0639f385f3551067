import { and, type SQL } from "drizzle-orm";
import type { Context } from "hono";
import { orderStatusOf } from "~/domain/order-codes";
import { requestStatusOf } from "~/domain/reservation";
import type { WireOrder } from "~/v5/contract/order";
import type { WireReservation } from "~/v5/contract/reservation";
import type { ApiEnv } from "../http/router";
import { hasReachedKitchen } from "../orders/find-order";
import { moveReservation } from "../orders/reservation-status";
import { moveOrder } from "../orders/status";
import { wireOrder } from "../orders/wire-order";
import { wireReservation } from "../reservations/wire-reservation";
import { Refused } from "../runtime/refused";

/** The venue's move, from an operator call or the desk. An order that was never paid is not found. */
export async function answerOrder(
  context: Context<ApiEnv>,
  condition: SQL | undefined,
  code: number,
): Promise<{ order: WireOrder }> {
  const status = orderStatusOf(code);
  if (!status) throw new Refused("invalid_request", "status: Expected 0 to 5, 9 or 10");
  const order = await moveOrder(context.var.services.db, and(condition, hasReachedKitchen), status);
  return { order: wireOrder(order, context.var.language) };
}

export async function answerReservation(
  context: Context<ApiEnv>,
  condition: SQL | undefined,
  code: number,
): Promise<{ reservation: WireReservation }> {
  const status = requestStatusOf(code);
  if (!status) throw new Refused("invalid_request", "status: Expected 0 to 3, or 9");
  const reservation = await moveReservation(
    context.var.services.db,
    and(condition, hasReachedKitchen),
    status,
  );
  return { reservation: wireReservation(reservation, context.var.language) };
}
