import { createRoute } from "@hono/zod-openapi";
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { requestStatusOf } from "~/domain/reservation";
import { ordersQuery, statusRequest } from "~/v5/contract/operator";
import { reservationAnswer, reservationsAnswer } from "~/v5/contract/reservation";
import { createRouter } from "../context";
import { reservations } from "../db/tables/reservations";
import { answers, idInPath, json } from "../openapi";
import { runOutboxSoon } from "../outbox/run";
import { Refused } from "../refusals";
import { pageOfReservations } from "../reservations/find-reservation";
import { moveReservation } from "../reservations/status";
import { wireReservation } from "../reservations/wire-reservation";
import { OPERATOR_CALL, requireBusiness } from "./keys";
import { hasReachedKitchen } from "./order-routes";

export const hostRoutes = createRouter();

hostRoutes.openapi(
  createRoute({
    ...OPERATOR_CALL,
    method: "get",
    path: "/operator/reservations",
    summary: "A business's reservations, newest first",
    request: { query: ordersQuery },
    responses: answers(reservationsAnswer),
  }),
  async (context) => {
    const { services, language } = context.var;
    const { business, page } = context.req.valid("query");
    const isOwn = eq(reservations.businessId, await requireBusiness(context, business));
    return context.json(
      await pageOfReservations(services.db, and(isOwn, hasReachedKitchen), page, language),
      200,
    );
  },
);

hostRoutes.openapi(
  createRoute({
    ...OPERATOR_CALL,
    method: "post",
    path: "/operator/reservations/{id}/status",
    summary: "Move a reservation to another status",
    request: { params: z.object({ id: idInPath }), body: json(statusRequest) },
    responses: answers(reservationAnswer),
  }),
  async (context) => {
    const { services, language, ownedBusinessId } = context.var;
    const status = requestStatusOf(context.req.valid("json").status);
    if (!status) throw new Refused("invalid_request", "status: Expected 0 to 3, or 9");
    const isOwn =
      ownedBusinessId === undefined ? undefined : eq(reservations.businessId, ownedBusinessId);
    const isWanted = and(
      eq(reservations.id, context.req.valid("param").id),
      isOwn,
      hasReachedKitchen,
    );
    const reservation = await moveReservation(services.db, isWanted, status);
    runOutboxSoon(context);
    return context.json({ reservation: wireReservation(reservation, language) }, 200);
  },
);
