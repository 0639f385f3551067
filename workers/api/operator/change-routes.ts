import { createRoute, type RouteConfig } from "@hono/zod-openapi";
import { and, eq, type SQL } from "drizzle-orm";
import type { Context } from "hono";
import { orderStatusOf } from "~/domain/order-codes";
import { requestStatusOf } from "~/domain/reservation";
import { orderAnswer } from "~/v5/contract/order";
import {
  amendRequest,
  delayRequest,
  statusRequest,
  undoRequest,
} from "~/v5/contract/order-changes";
import { reservationAnswer } from "~/v5/contract/reservation";
import { orders } from "../db/tables/orders";
import { reservations } from "../db/tables/reservations";
import { answers, byId, json } from "../http/openapi";
import { type ApiEnv, createRouter } from "../http/router";
import { amendOrder } from "../orders/amend";
import { hasReachedKitchen } from "../orders/find-order";
import { moveReservation } from "../orders/reservation-status";
import { moveOrder, undoStep } from "../orders/status";
import { delayOrder } from "../orders/times";
import { wireOrder } from "../orders/wire-order";
import { undoReservationStep } from "../reservations/undo";
import { wireReservation } from "../reservations/wire-reservation";
import { Refused } from "../runtime/refused";

type Table = typeof orders | typeof reservations;

/** A desk and an operator make the same changes, each within what their key reaches. */
interface Staff {
  readonly prefix: "desk" | "operator";
  readonly call: Pick<RouteConfig, "security">;
  scope(context: Context<ApiEnv>, table: Table): Promise<SQL | undefined>;
}

export function changeRoutes({ prefix, call, scope }: Staff): ReturnType<typeof createRouter> {
  const routes = createRouter();
  const post = { ...call, method: "post" } as const;
  // An order that was never paid is not found.
  const wanted = async (
    context: Context<ApiEnv>,
    table: Table,
    { id }: { id: number },
  ): Promise<SQL | undefined> =>
    and(eq(table.id, id), await scope(context, table), hasReachedKitchen);

  routes.openapi(
    createRoute({
      ...post,
      path: `/${prefix}/orders/{id}/status`,
      summary: "Move an order to another status",
      request: { params: byId, body: json(statusRequest) },
      responses: answers(orderAnswer),
    }),
    async (context) => {
      const isWanted = await wanted(context, orders, context.req.valid("param"));
      const { status: code, ...move } = context.req.valid("json");
      const status = orderStatusOf(code);
      if (!status) throw new Refused("invalid_request", "status: Expected 0 to 5, 9 or 10");
      const order = await moveOrder(context.var.services.db, isWanted, status, {
        ...move,
        by: "venue",
      });
      return context.json({ order: wireOrder(order, context.var.language) }, 200);
    },
  );

  routes.openapi(
    createRoute({
      ...post,
      path: `/${prefix}/orders/{id}/undo`,
      summary: "Take back an order's last step: ready, on its way or delivered",
      request: { params: byId, body: json(undoRequest) },
      responses: answers(orderAnswer),
    }),
    async (context) => {
      const isWanted = await wanted(context, orders, context.req.valid("param"));
      const order = await undoStep(
        context.var.services.db,
        isWanted,
        context.req.valid("json").status,
      );
      return context.json({ order: wireOrder(order, context.var.language) }, 200);
    },
  );

  routes.openapi(
    createRoute({
      ...post,
      path: `/${prefix}/orders/{id}/delay`,
      summary: "Promise an accepted order for later than before",
      request: { params: byId, body: json(delayRequest) },
      responses: answers(orderAnswer),
    }),
    async (context) => {
      const isWanted = await wanted(context, orders, context.req.valid("param"));
      const order = await delayOrder(context.var.services.db, isWanted, context.req.valid("json"));
      return context.json({ order: wireOrder(order, context.var.language) }, 200);
    },
  );

  routes.openapi(
    createRoute({
      ...post,
      path: `/${prefix}/orders/{id}/amend`,
      summary: "Remove units from an order, or refund an amount as goodwill",
      request: { params: byId, body: json(amendRequest) },
      responses: answers(orderAnswer),
    }),
    async (context) => {
      const isWanted = await wanted(context, orders, context.req.valid("param"));
      const order = await amendOrder(context.var.services, isWanted, context.req.valid("json"));
      return context.json({ order: wireOrder(order, context.var.language) }, 200);
    },
  );

  routes.openapi(
    createRoute({
      ...post,
      path: `/${prefix}/reservations/{id}/status`,
      summary: "Move a reservation to another status",
      request: { params: byId, body: json(statusRequest) },
      responses: answers(reservationAnswer),
    }),
    async (context) => {
      const isWanted = await wanted(context, reservations, context.req.valid("param"));
      const { status: code, ...move } = context.req.valid("json");
      const status = requestStatusOf(code);
      if (!status) throw new Refused("invalid_request", "status: Expected 0 to 4, 8 or 9");
      const reservation = await moveReservation(context.var.services.db, isWanted, status, {
        ...move,
        by: "venue",
      });
      return context.json({ reservation: wireReservation(reservation, context.var.language) }, 200);
    },
  );

  routes.openapi(
    createRoute({
      ...post,
      path: `/${prefix}/reservations/{id}/undo`,
      summary: "Take back a reservation's last step: seated, completed or no-show",
      request: { params: byId, body: json(undoRequest) },
      responses: answers(reservationAnswer),
    }),
    async (context) => {
      const isWanted = await wanted(context, reservations, context.req.valid("param"));
      const reservation = await undoReservationStep(
        context.var.services,
        isWanted,
        context.req.valid("json").status,
      );
      return context.json({ reservation: wireReservation(reservation, context.var.language) }, 200);
    },
  );
  return routes;
}
