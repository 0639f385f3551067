import { createRoute } from "@hono/zod-openapi";
import { and, eq, type SQL } from "drizzle-orm";
import type { Context } from "hono";
import type { z } from "zod";
import { orderAnswer } from "~/v5/contract/order";
import { reserveAndOrderRequest } from "~/v5/contract/order-request";
import {
  freeTimesAnswer,
  reservationAnswer,
  reservationsAnswer,
  type WireReservation,
} from "~/v5/contract/reservation";
import { freeTimesQuery, reserveRequest } from "~/v5/contract/reservation-request";
import { requireCustomer } from "../auth/tokens";
import { reservations } from "../db/tables/reservations";
import { answers, byId, byPage, bySecret, json, NEEDS_TOKEN, post } from "../http/openapi";
import { type ApiEnv, createRouter } from "../http/router";
import { moveReservation } from "../orders/reservation-status";
import { wireOrder } from "../orders/wire-order";
import { freeTimes, requireRoom } from "../reservations/availability";
import { requireReservation, type StoredReservation } from "../reservations/find-reservation";
import { pageOfReservations } from "../reservations/list";
import { wireReservation } from "../reservations/wire-reservation";
import { requireBranchById } from "../venues/find-branch";
import { buyerOf } from "./buyer";
import { placeOrder } from "./place-order";
import { reserve } from "./reserve";

export const reservationRoutes = createRouter();

function hasSecret({ id, ref }: z.output<typeof bySecret>): SQL | undefined {
  return and(eq(reservations.ref, ref), eq(reservations.id, id));
}

function answerOf(
  context: Context<ApiEnv>,
  reservation: StoredReservation,
): { reservation: WireReservation } {
  return { reservation: wireReservation(reservation, context.var.language) };
}

reservationRoutes.openapi(
  createRoute({
    method: "get",
    path: "/webapp/reservation-times/{id}",
    summary: "One day's free times for a party, at the branch with this id",
    "x-sufra": true,
    request: { params: byId, query: freeTimesQuery },
    responses: answers(freeTimesAnswer),
  }),
  async (context) => {
    const { services } = context.var;
    const { type, users, date } = context.req.valid("query");
    const room = requireRoom(
      await requireBranchById(services, context.req.valid("param").id),
      type,
    );
    return context.json(await freeTimes(services.db, room, users, date), 200);
  },
);

reservationRoutes.openapi(
  post("/webapp/reserve-table", "Reserve a table or a service", reserveRequest, reservationAnswer),
  async (context) => {
    const request = context.req.valid("json");
    const buyer = await buyerOf(context, request.phone_proof);
    const reservation = await reserve(context.var.services, request, buyer);
    return context.json(answerOf(context, reservation), 200);
  },
);

reservationRoutes.openapi(
  createRoute({
    method: "post",
    path: "/webapp/reservations/{id}",
    summary: "Reserve and order ahead, at the branch with this id. Both are made, or neither",
    request: { params: byId, body: json(reserveAndOrderRequest) },
    responses: answers(orderAnswer),
  }),
  async (context) => {
    const request = { ...context.req.valid("json"), branch_id: context.req.valid("param").id };
    const order = await placeOrder(context.var.services, request, () =>
      buyerOf(context, request.phone_proof),
    );
    return context.json({ order: wireOrder(order, context.var.language) }, 200);
  },
);

reservationRoutes.openapi(
  createRoute({
    ...NEEDS_TOKEN,
    method: "get",
    path: "/webapp/reservation/{id}",
    summary: "One of the customer's own reservations",
    request: { params: byId },
    responses: answers(reservationAnswer),
  }),
  async (context) => {
    const isTheirs = eq(reservations.customerId, (await requireCustomer(context)).id);
    const isWanted = and(isTheirs, eq(reservations.id, context.req.valid("param").id));
    return context.json(
      answerOf(context, await requireReservation(context.var.services.db, isWanted)),
      200,
    );
  },
);

reservationRoutes.openapi(
  createRoute({
    method: "get",
    path: "/webapp/reservation/{id}/{ref}",
    summary: "A reservation, opened by its id and its secret",
    "x-sufra": true,
    request: { params: bySecret },
    responses: answers(reservationAnswer),
  }),
  async (context) => {
    const reservation = await requireReservation(
      context.var.services.db,
      hasSecret(context.req.valid("param")),
    );
    return context.json(answerOf(context, reservation), 200);
  },
);

reservationRoutes.openapi(
  createRoute({
    method: "post",
    path: "/webapp/reservation/{id}/{ref}/cancel",
    summary: "Cancel a reservation that has not started, and its order",
    "x-sufra": true,
    request: { params: bySecret },
    responses: answers(reservationAnswer),
  }),
  async (context) => {
    const reservation = await moveReservation(
      context.var.services.db,
      hasSecret(context.req.valid("param")),
      "cancelled",
      { by: "customer" },
    );
    return context.json(answerOf(context, reservation), 200);
  },
);

reservationRoutes.openapi(
  createRoute({
    ...NEEDS_TOKEN,
    method: "get",
    path: "/webapp/v5/reservations/{id}",
    summary: "The reservations of the customer with this id, newest first",
    "x-sufra": true,
    request: { params: byId, query: byPage },
    responses: answers(reservationsAnswer),
  }),
  async (context) => {
    const { services, language } = context.var;
    const { id } = await requireCustomer(context, context.req.valid("param").id);
    const { page } = context.req.valid("query");
    return context.json(
      await pageOfReservations(services.db, eq(reservations.customerId, id), page, language),
      200,
    );
  },
);
