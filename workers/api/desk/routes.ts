import { createRoute } from "@hono/zod-openapi";
import { and, eq } from "drizzle-orm";
import { MINUTE_MS } from "~/domain/duration";
import { doneAnswer } from "~/v5/contract/account";
import { boardAnswer, pauseRequest, soldOutRequest, stockAnswer } from "~/v5/contract/desk";
import { feedbackAnswer } from "~/v5/contract/feedback";
import { statusRequest } from "~/v5/contract/operator";
import { orderAnswer } from "~/v5/contract/order";
import { reservationAnswer } from "~/v5/contract/reservation";
import { atomically } from "../db/batch";
import { feedback } from "../db/tables/feedback";
import { orders } from "../db/tables/orders";
import { reservations } from "../db/tables/reservations";
import { branches } from "../db/tables/venues";
import { pageOfFeedback } from "../feedback/list";
import { answers, byId, byPage, json, post } from "../http/openapi";
import { createRouter } from "../http/router";
import { answerOrder, answerReservation } from "../operator/answer";
import { hasReachedKitchen, requireOrder } from "../orders/find-order";
import { wireOrder } from "../orders/wire-order";
import { answerPaymentProblem } from "../payments/problems";
import { Refused } from "../runtime/refused";
import { isSoldOutAt, visibleItems } from "../venues/catalog";
import { presenterFor } from "../venues/presenter";
import { markItems } from "../venues/sold-out-marks";
import { boardOf } from "./board";
import { DESK_CALL, requireDesk } from "./key";

export const deskRoutes = createRouter();

const UNTIL_RESUMED = Date.UTC(9999, 0);

deskRoutes.openapi(
  createRoute({
    ...DESK_CALL,
    method: "get",
    path: "/desk/board",
    summary: "The branch's orders and reservations",
    responses: answers(boardAnswer),
  }),
  async (context) =>
    context.json(
      await boardOf(context.var.services, await requireDesk(context), context.var.language),
      200,
    ),
);

deskRoutes.openapi(
  createRoute({
    ...DESK_CALL,
    method: "get",
    path: "/desk/orders/{id}",
    summary: "One of the branch's orders",
    request: { params: byId },
    responses: answers(orderAnswer),
  }),
  async (context) => {
    const isHere = eq(orders.branchId, (await requireDesk(context)).id);
    const order = await requireOrder(
      context.var.services.db,
      eq(orders.id, context.req.valid("param").id),
      isHere,
      hasReachedKitchen,
    );
    return context.json({ order: wireOrder(order, context.var.language) }, 200);
  },
);

deskRoutes.openapi(
  createRoute({
    ...DESK_CALL,
    method: "post",
    path: "/desk/orders/{id}/status",
    summary: "Move one of the branch's orders",
    request: { params: byId, body: json(statusRequest) },
    responses: answers(orderAnswer),
  }),
  async (context) => {
    const isWanted = and(
      eq(orders.id, context.req.valid("param").id),
      eq(orders.branchId, (await requireDesk(context)).id),
    );
    return context.json(
      await answerOrder(context, isWanted, context.req.valid("json").status),
      200,
    );
  },
);

deskRoutes.openapi(
  createRoute({
    ...DESK_CALL,
    method: "post",
    path: "/desk/reservations/{id}/status",
    summary: "Move one of the branch's reservations",
    request: { params: byId, body: json(statusRequest) },
    responses: answers(reservationAnswer),
  }),
  async (context) => {
    const isWanted = and(
      eq(reservations.id, context.req.valid("param").id),
      eq(reservations.branchId, (await requireDesk(context)).id),
    );
    return context.json(
      await answerReservation(context, isWanted, context.req.valid("json").status),
      200,
    );
  },
);

deskRoutes.openapi(
  post("/desk/pause", "Pause or resume the branch's ordering", pauseRequest, doneAnswer, DESK_CALL),
  async (context) => {
    const { id } = await requireDesk(context);
    const { minutes } = context.req.valid("json");
    const pausedUntil =
      minutes === null ? UNTIL_RESUMED : minutes && Date.now() + minutes * MINUTE_MS;
    await context.var.services.db.update(branches).set({ pausedUntil }).where(eq(branches.id, id));
    return context.json({ error: 0 }, 200);
  },
);

deskRoutes.openapi(
  createRoute({
    ...DESK_CALL,
    method: "get",
    path: "/desk/items",
    summary: "The branch's items, and which are sold out",
    responses: answers(stockAnswer),
  }),
  async (context) => {
    const branch = await requireDesk(context);
    const { text } = presenterFor(branch, context.var.language);
    const items = visibleItems(branch.catalog, branch.settings.id).map((item) => ({
      id: item.id,
      name: text(item.name),
      category: text(item.category.name),
      sold_out: branch.soldOut[item.id] ?? isSoldOutAt(item, branch.settings.id),
    }));
    return context.json({ items }, 200);
  },
);

deskRoutes.openapi(
  createRoute({
    ...DESK_CALL,
    method: "post",
    path: "/desk/items/{id}",
    summary: "Mark an item as sold out at the branch, or as on sale",
    request: { params: byId, body: json(soldOutRequest) },
    responses: answers(doneAnswer),
  }),
  async (context) => {
    const { db } = context.var.services;
    const { catalog, settings } = await requireDesk(context);
    const { id } = context.req.valid("param");
    if (!catalog.items.has(id)) throw new Refused("not_found", "There is no such item");
    await atomically(db, [
      markItems(db, settings.id, { [id]: context.req.valid("json").sold_out }),
    ]);
    return context.json({ error: 0 }, 200);
  },
);

deskRoutes.openapi(
  createRoute({
    ...DESK_CALL,
    method: "get",
    path: "/desk/feedback",
    summary: "The branch's feedback, newest first",
    request: { query: byPage },
    responses: answers(feedbackAnswer),
  }),
  async (context) => {
    const isHere = eq(feedback.branchId, (await requireDesk(context)).id);
    return context.json(
      await pageOfFeedback(
        context.var.services.db,
        isHere,
        context.req.valid("query").page,
        context.var.language,
      ),
      200,
    );
  },
);

for (const [answer, summary] of [
  ["retry", "Ask the gateway again for a refund that has failed"],
  ["settle", "Record that staff have settled a payment's problem themselves"],
] as const) {
  deskRoutes.openapi(
    createRoute({
      ...DESK_CALL,
      method: "post",
      path: `/desk/payment-problems/{id}/${answer}`,
      summary,
      request: { params: byId },
      responses: answers(doneAnswer),
    }),
    async (context) => {
      const branch = await requireDesk(context);
      await answerPaymentProblem(
        context.var.services.db,
        branch.id,
        context.req.valid("param").id,
        answer,
      );
      return context.json({ error: 0 }, 200);
    },
  );
}
