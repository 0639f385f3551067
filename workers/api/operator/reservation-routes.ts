import { createRoute } from "@hono/zod-openapi";
import { and, eq } from "drizzle-orm";
import { pageQuery, statusRequest } from "~/v5/contract/operator";
import { reservationAnswer, reservationsAnswer } from "~/v5/contract/reservation";
import { OPERATOR_CALL, ownerScope, requireBusiness } from "../auth/operator-keys";
import { reservations } from "../db/tables/reservations";
import { answers, byId, json } from "../http/openapi";
import { createRouter } from "../http/router";
import { hasReachedKitchen } from "../orders/find-order";
import { pageOfReservations } from "../reservations/list";
import { answerReservation } from "./answer";

export const operatorReservationRoutes = createRouter();

operatorReservationRoutes.openapi(
  createRoute({
    ...OPERATOR_CALL,
    method: "get",
    path: "/operator/reservations",
    summary: "A business's reservations, newest first",
    request: { query: pageQuery },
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

operatorReservationRoutes.openapi(
  createRoute({
    ...OPERATOR_CALL,
    method: "post",
    path: "/operator/reservations/{id}/status",
    summary: "Move a reservation to another status",
    request: { params: byId, body: json(statusRequest) },
    responses: answers(reservationAnswer),
  }),
  async (context) => {
    const isWanted = and(
      eq(reservations.id, context.req.valid("param").id),
      ownerScope(context, reservations.businessId),
    );
    return context.json(
      await answerReservation(context, isWanted, context.req.valid("json").status),
      200,
    );
  },
);
