import { createRoute } from "@hono/zod-openapi";
import { doneAnswer } from "~/v5/contract/account";
import { orderAnswer } from "~/v5/contract/order";
import { subscribeRequest, unsubscribeRequest } from "~/v5/contract/updates";
import { answers, bySecret, json } from "../http/openapi";
import { createRouter } from "../http/router";
import { requireOrder } from "../orders/find-order";
import { noteArrival } from "../orders/times";
import { wireOrder } from "../orders/wire-order";
import { subscribeCustomer, unsubscribeCustomer } from "../updates/subscriptions";
import { requireBranchById } from "../venues/find-branch";
import { hasSecret } from "./order-routes";

/** What a customer can do while they wait for an order. */
export const followRoutes = createRouter();

const CALL = { method: "post", "x-sufra": true } as const;

followRoutes.openapi(
  createRoute({
    ...CALL,
    path: "/webapp/order/{id}/{ref}/subscribe",
    summary: "Ask to be told of an order's changes, in the language of the lang header",
    request: { params: bySecret, body: json(subscribeRequest) },
    responses: answers(doneAnswer),
  }),
  async (context) => {
    const { services, language } = context.var;
    const order = await requireOrder(services.db, hasSecret(context.req.valid("param")));
    const branch = await requireBranchById(services, order.branchId);
    await subscribeCustomer(services, branch, order, context.req.valid("json"), language);
    return context.json({ error: 0 }, 200);
  },
);

followRoutes.openapi(
  createRoute({
    ...CALL,
    path: "/webapp/order/{id}/{ref}/unsubscribe",
    summary: "Stop being told of an order's changes",
    request: { params: bySecret, body: json(unsubscribeRequest) },
    responses: answers(doneAnswer),
  }),
  async (context) => {
    const { db } = context.var.services;
    const order = await requireOrder(db, hasSecret(context.req.valid("param")));
    await unsubscribeCustomer(db, order.id, context.req.valid("json").endpoint);
    return context.json({ error: 0 }, 200);
  },
);

followRoutes.openapi(
  createRoute({
    ...CALL,
    path: "/webapp/order/{id}/{ref}/arrive",
    summary: "Tell the desk that a pickup's customer is outside",
    request: { params: bySecret },
    responses: answers(orderAnswer),
  }),
  async (context) => {
    const order = await noteArrival(context.var.services.db, hasSecret(context.req.valid("param")));
    return context.json({ order: wireOrder(order, context.var.language) }, 200);
  },
);
