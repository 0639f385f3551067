import { createRoute } from "@hono/zod-openapi";
import { and, eq, gte, lt } from "drizzle-orm";
import { ordersQuery, reportQuery } from "~/v5/contract/operator";
import { ordersAnswer } from "~/v5/contract/order";
import { reportAnswer } from "~/v5/contract/report";
import { OPERATOR_CALL, ownerScope, requireBusiness } from "../auth/operator-keys";
import { orders } from "../db/tables/orders";
import { answers } from "../http/openapi";
import { createRouter } from "../http/router";
import { hasReachedKitchen } from "../orders/find-order";
import { pageOfOrders } from "../orders/list";
import { dayReport } from "../reports/day-report";
import { branchesNamed, servedOn } from "../reports/trading-days";
import { changeRoutes } from "./change-routes";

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
    const { business, page, per_page, before, from, to, day, branch } = context.req.valid("query");
    const businessId = await requireBusiness(context, business);
    const branches = day || branch ? await branchesNamed(services, businessId, branch) : undefined;
    const isWanted = and(
      branches && day ? servedOn(branches, day) : eq(orders.businessId, businessId),
      branches && branch ? eq(orders.branchId, branches[0].id) : undefined,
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
    method: "get",
    path: "/operator/report",
    summary: "A trading day's figures, today's by default",
    request: { query: reportQuery },
    responses: answers(reportAnswer),
  }),
  async (context) => {
    const { services, language } = context.var;
    const { business, branch, day } = context.req.valid("query");
    const branches = await branchesNamed(
      services,
      await requireBusiness(context, business),
      branch,
    );
    return context.json(await dayReport(services.db, branches, day, language), 200);
  },
);

operatorOrderRoutes.route(
  "/",
  changeRoutes({
    prefix: "operator",
    call: OPERATOR_CALL,
    scope: async (context, table) => ownerScope(context, table.businessId),
  }),
);
