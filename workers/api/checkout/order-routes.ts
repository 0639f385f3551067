import { createRoute } from "@hono/zod-openapi";
import { and, eq, inArray, type SQL } from "drizzle-orm";
import { z } from "zod";
import { OPEN_STATUSES } from "~/domain/order-codes";
import { latestOrderAnswer, orderAnswer, ordersAnswer, quoteAnswer } from "~/v5/contract/order";
import { latestOrderRequest, orderRequest, quoteRequest } from "~/v5/contract/order-request";
import { own } from "~/v5/contract/values";
import { customerOf, requireCustomer } from "../auth/tokens";
import { orders } from "../db/tables/orders";
import { answers, byId, byPage, bySecret, json, NEEDS_TOKEN, post } from "../http/openapi";
import { createRouter } from "../http/router";
import { latestInSeries, requireOrder } from "../orders/find-order";
import { pageOfOrders } from "../orders/list";
import { moveOrder } from "../orders/status";
import { wireOrder } from "../orders/wire-order";
import { requireBranchById } from "../venues/find-branch";
import { presenterFor } from "../venues/presenter";
import { buyerOf } from "./buyer";
import { placeOrder } from "./place-order";
import { quoteOrder, wireQuote } from "./quote";

export const orderRoutes = createRouter();

const query = z.object({ full: z.string().optional().describe("The answer is always full") });

export function hasSecret({ id, ref }: z.output<typeof bySecret>): SQL | undefined {
  return and(eq(orders.ref, ref), eq(orders.id, id));
}

orderRoutes.openapi(
  createRoute({
    method: "post",
    path: "/service/pos/calc-order/{id}",
    summary: "Price an order at the branch with this id, without placing it",
    request: { params: byId, body: json(quoteRequest) },
    responses: answers(quoteAnswer),
  }),
  async (context) => {
    const { services, language } = context.var;
    const branch = await requireBranchById(services, context.req.valid("param").id);
    const buyer = await buyerOf(context);
    const quote = await quoteOrder(services, branch, context.req.valid("json"), buyer);
    return context.json(wireQuote(quote, presenterFor(branch, language).text), 200);
  },
);

orderRoutes.openapi(
  createRoute({
    method: "post",
    path: "/webapp/order",
    summary: "Place an order",
    request: { body: json(orderRequest) },
    responses: answers(orderAnswer),
  }),
  async (context) => {
    const { services, language } = context.var;
    const request = context.req.valid("json");
    const order = await placeOrder(services, request, () => buyerOf(context, request.phone_proof));
    return context.json({ order: wireOrder(order, language) }, 200);
  },
);

orderRoutes.openapi(
  post(
    "/webapp/order/latest",
    "Find an order whose answer was lost, by the start of its key",
    latestOrderRequest,
    latestOrderAnswer,
    { "x-sufra": true },
  ),
  async (context) => {
    const { services, language } = context.var;
    const { branch_id, series } = context.req.valid("json");
    const { businessId } = await requireBranchById(services, branch_id);
    const { order, step } = await latestInSeries(
      services.db,
      businessId,
      series,
      (await customerOf(context))?.id,
    );
    return context.json({ order: wireOrder(order, language), step }, 200);
  },
);

orderRoutes.openapi(
  createRoute({
    method: "get",
    path: "/webapp/order/{id}/{ref}",
    summary: "An order, opened by its id and its secret",
    request: { params: bySecret, query },
    responses: answers(orderAnswer),
  }),
  async (context) => {
    const order = await requireOrder(
      context.var.services.db,
      hasSecret(context.req.valid("param")),
    );
    return context.json({ order: wireOrder(order, context.var.language) }, 200);
  },
);

orderRoutes.openapi(
  createRoute({
    ...NEEDS_TOKEN,
    method: "get",
    path: "/webapp/order/{id}",
    summary: "One of the customer's own orders",
    request: { params: byId, query },
    responses: answers(orderAnswer),
  }),
  async (context) => {
    const isTheirs = eq(orders.customerId, (await requireCustomer(context)).id);
    const order = await requireOrder(
      context.var.services.db,
      isTheirs,
      eq(orders.id, context.req.valid("param").id),
    );
    return context.json({ order: wireOrder(order, context.var.language) }, 200);
  },
);

orderRoutes.openapi(
  createRoute({
    ...NEEDS_TOKEN,
    method: "get",
    path: "/webapp/v5/orders/{id}",
    summary: "The orders of the customer with this id, newest first",
    request: {
      params: byId,
      query: byPage.extend({
        open: own(z.stringbool().optional(), "true leaves out those that have ended"),
      }),
    },
    responses: answers(ordersAnswer),
  }),
  async (context) => {
    const { services, language } = context.var;
    const { id } = await requireCustomer(context, context.req.valid("param").id);
    const { page, open } = context.req.valid("query");
    const isWanted = and(
      eq(orders.customerId, id),
      open ? inArray(orders.status, OPEN_STATUSES) : undefined,
    );
    return context.json(await pageOfOrders(services.db, isWanted, page, language), 200);
  },
);

orderRoutes.openapi(
  createRoute({
    method: "post",
    path: "/webapp/order/{id}/{ref}/cancel",
    summary: "Cancel an order that the venue has not yet accepted",
    "x-sufra": true,
    request: { params: bySecret },
    responses: answers(orderAnswer),
  }),
  async (context) => {
    const order = await moveOrder(
      context.var.services.db,
      hasSecret(context.req.valid("param")),
      "cancelled",
      { by: "customer" },
    );
    return context.json({ order: wireOrder(order, context.var.language) }, 200);
  },
);
