import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { findOrdersRequest, laterAnswer, reservationDayAnswer } from "~/v5/contract/desk";
import { ordersAnswer } from "~/v5/contract/order";
import { dayInQuery, reportAnswer } from "~/v5/contract/report";
import { answers, byPage, post } from "../http/openapi";
import { createRouter } from "../http/router";
import { dayReport } from "../reports/day-report";
import { tradingBranch } from "../reports/trading-days";
import { DESK_CALL, requireDesk } from "./key";
import { findAtDesk, laterOrders, reservationsOn } from "./lists";

export const deskListRoutes = createRouter();

const byDay = z.object({ day: dayInQuery });
const byDayAndPage = byPage.extend(byDay.shape);

deskListRoutes.openapi(
  createRoute({
    ...DESK_CALL,
    method: "get",
    path: "/desk/later",
    summary: "A day's orders whose preparation is not yet due, soonest first",
    request: { query: byDayAndPage },
    responses: answers(laterAnswer),
  }),
  async (context) => {
    const { services, language } = context.var;
    const desk = await requireDesk(context);
    return context.json(
      await laterOrders(services.db, desk, context.req.valid("query"), language),
      200,
    );
  },
);

deskListRoutes.openapi(
  createRoute({
    ...DESK_CALL,
    method: "get",
    path: "/desk/reservations",
    summary: "A day's reservations, soonest first",
    request: { query: byDayAndPage },
    responses: answers(reservationDayAnswer),
  }),
  async (context) => {
    const { services, language } = context.var;
    const desk = await requireDesk(context);
    return context.json(
      await reservationsOn(services.db, desk, context.req.valid("query"), language),
      200,
    );
  },
);

deskListRoutes.openapi(
  post(
    "/desk/orders/find",
    "Find the branch's orders by number, name or phone",
    findOrdersRequest,
    ordersAnswer,
    DESK_CALL,
  ),
  async (context) => {
    const { services, language } = context.var;
    const desk = await requireDesk(context);
    return context.json(
      await findAtDesk(services.db, desk, context.req.valid("json"), language),
      200,
    );
  },
);

deskListRoutes.openapi(
  createRoute({
    ...DESK_CALL,
    method: "get",
    path: "/desk/report",
    summary: "A trading day's figures at the branch, today's by default",
    request: { query: byDay },
    responses: answers(reportAnswer),
  }),
  async (context) => {
    const { services, language } = context.var;
    const branch = tradingBranch(await requireDesk(context));
    return context.json(
      await dayReport(services.db, [branch], context.req.valid("query").day, language),
      200,
    );
  },
);
