import { createRoute } from "@hono/zod-openapi";
import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { orderStatusOf } from "~/domain/order-codes";
import { ordersQuery, statusRequest } from "~/v5/contract/operator";
import { orderAnswer, ordersAnswer } from "~/v5/contract/order";
import { createRouter } from "../context";
import { orders } from "../db/tables/orders";
import { answers, idInPath, json } from "../openapi";
import { pageOfOrders } from "../orders/find-order";
import { moveOrder } from "../orders/status";
import { wireOrder } from "../orders/wire-order";
import { runOutboxSoon } from "../outbox/run";
import { Refused } from "../refusals";
import { OPERATOR_CALL, requireBusiness } from "./keys";

export const kitchenRoutes = createRouter();

/** An order that is to be paid online does not exist for the venue until it has been. */
export const hasReachedKitchen = sql`not exists (
  select 1 from payments where payments.order_id = orders.id
    and not exists (select 1 from payment_events where payment_id = payments.id and state = 'paid'))`;

kitchenRoutes.openapi(
  createRoute({
    ...OPERATOR_CALL,
    method: "get",
    path: "/operator/orders",
    summary: "A business's orders, newest first",
    request: { query: ordersQuery },
    responses: answers(ordersAnswer),
  }),
  async (context) => {
    const { services, language } = context.var;
    const { business, page } = context.req.valid("query");
    const isOwn = eq(orders.businessId, await requireBusiness(context, business));
    const { found, hasMore } = await pageOfOrders(services.db, and(isOwn, hasReachedKitchen), page);
    return context.json(
      { orders: found.map((order) => wireOrder(order, language)), has_more: hasMore },
      200,
    );
  },
);

kitchenRoutes.openapi(
  createRoute({
    ...OPERATOR_CALL,
    method: "post",
    path: "/operator/orders/{id}/status",
    summary: "Move an order to another status",
    request: { params: z.object({ id: idInPath }), body: json(statusRequest) },
    responses: answers(orderAnswer),
  }),
  async (context) => {
    const { services, language, ownedBusinessId } = context.var;
    const status = orderStatusOf(context.req.valid("json").status);
    if (!status) throw new Refused("invalid_request", "status: Expected 0 to 5, 9 or 10");
    const isOwn =
      ownedBusinessId === undefined ? undefined : eq(orders.businessId, ownedBusinessId);
    const order = await moveOrder(
      services.db,
      and(eq(orders.id, context.req.valid("param").id), isOwn, hasReachedKitchen),
      status,
    );
    runOutboxSoon(context);
    return context.json({ order: wireOrder(order, language) }, 200);
  },
);
