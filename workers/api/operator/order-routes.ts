import { createRoute } from "@hono/zod-openapi";
import { and, eq, gte, lt } from "drizzle-orm";
import { ordersQuery, statusRequest } from "~/v5/contract/operator";
import { orderAnswer, ordersAnswer } from "~/v5/contract/order";
import { OPERATOR_CALL, ownerScope, requireBusiness } from "../auth/operator-keys";
import { orders } from "../db/tables/orders";
import { answers, byId, json } from "../http/openapi";
import { createRouter } from "../http/router";
import { hasReachedKitchen } from "../orders/find-order";
import { pageOfOrders } from "../orders/list";
import { answerOrder } from "./answer";

export const operatorOrderRoutes = createRouter();

operatorOrderRoutes.openapi(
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
    const { business, page, per_page, before, from, to } = context.req.valid("query");
    const isWanted = and(
      eq(orders.businessId, await requireBusiness(context, business)),
      hasReachedKitchen,
      before === undefined ? undefined : lt(orders.id, before),
      from ? gte(orders.createdAt, new Date(from).toISOString()) : undefined,
      to ? lt(orders.createdAt, new Date(to).toISOString()) : undefined,
    );
    return context.json(await pageOfOrders(services.db, isWanted, page, language, per_page), 200);
  },
);

operatorOrderRoutes.openapi(
  createRoute({
    ...OPERATOR_CALL,
    method: "post",
    path: "/operator/orders/{id}/status",
    summary: "Move an order to another status",
    request: { params: byId, body: json(statusRequest) },
    responses: answers(orderAnswer),
  }),
  async (context) => {
    const isWanted = and(
      eq(orders.id, context.req.valid("param").id),
      ownerScope(context, orders.businessId),
    );
    return context.json(
      await answerOrder(context, isWanted, context.req.valid("json").status),
      200,
    );
  },
);
