import { createRoute } from "@hono/zod-openapi";
import { and, eq } from "drizzle-orm";
import { pageQuery } from "~/v5/contract/operator";
import { reservationsAnswer } from "~/v5/contract/reservation";
import { OPERATOR_CALL, requireBusiness } from "../auth/operator-keys";
import { reservations } from "../db/tables/reservations";
import { answers } from "../http/openapi";
import { createRouter } from "../http/router";
import { hasReachedKitchen } from "../orders/find-order";
import { pageOfReservations } from "../reservations/list";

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
