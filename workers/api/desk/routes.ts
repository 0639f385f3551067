import { createRoute } from "@hono/zod-openapi";
import { eq } from "drizzle-orm";
import { MINUTE_MS } from "~/domain/duration";
import { doneAnswer } from "~/v5/contract/account";
import { boardAnswer, boardQuery, pauseRequest } from "~/v5/contract/desk";
import { feedbackAnswer } from "~/v5/contract/feedback";
import { orderAnswer } from "~/v5/contract/order";
import { pushSubscription, unsubscribeRequest } from "~/v5/contract/updates";
import { feedback } from "../db/tables/feedback";
import { orders } from "../db/tables/orders";
import { branches } from "../db/tables/venues";
import { pageOfFeedback } from "../feedback/list";
import { answers, byId, byPage, post } from "../http/openapi";
import { createRouter } from "../http/router";
import { changeRoutes } from "../operator/change-routes";
import { hasReachedKitchen, requireOrder } from "../orders/find-order";
import { wireOrder } from "../orders/wire-order";
import { answerPaymentProblem } from "../payments/problems";
import { subscribeDesk, unsubscribeDesk } from "../updates/subscriptions";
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
    request: { query: boardQuery },
    responses: answers(boardAnswer),
  }),
  async (context) =>
    context.json(
      await boardOf(
        context.var.services,
        await requireDesk(context),
        context.req.valid("query"),
        context.var.language,
      ),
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

deskRoutes.route(
  "/",
  changeRoutes({
    prefix: "desk",
    call: DESK_CALL,
    scope: async (context, table) => eq(table.branchId, (await requireDesk(context)).id),
  }),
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
  post(
    "/desk/subscribe",
    "Ring a device by Web Push, in the language of the lang header",
    pushSubscription,
    doneAnswer,
    DESK_CALL,
  ),
  async (context) => {
    const { keyId, file } = await requireDesk(context);
    const language = context.var.language ?? file.languages[0];
    await subscribeDesk(context.var.services.db, keyId, context.req.valid("json"), language);
    return context.json({ error: 0 }, 200);
  },
);

deskRoutes.openapi(
  post("/desk/unsubscribe", "Stop ringing a device", unsubscribeRequest, doneAnswer, DESK_CALL),
  async (context) => {
    const { keyId } = await requireDesk(context);
    await unsubscribeDesk(context.var.services.db, keyId, context.req.valid("json").endpoint);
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
