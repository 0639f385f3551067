import { createRoute } from "@hono/zod-openapi";
import { sql } from "drizzle-orm";
import { dateInZone } from "~/domain/time-zone";
import { doneAnswer } from "~/v5/contract/account";
import { reachRequest, visitRequest } from "~/v5/contract/promotions";
import { dailyViews } from "../db/tables/venues";
import { answers, byId, json } from "../http/openapi";
import { createRouter } from "../http/router";
import type { Services } from "../runtime/services";
import { type Branch, requireBranchById } from "../venues/find-branch";

export const statisticsRoutes = createRouter();

async function addViews(
  { db }: Services,
  branch: Branch,
  subject: string,
  count: number,
): Promise<void> {
  await db
    .insert(dailyViews)
    .values({
      branchId: branch.id,
      date: dateInZone(Date.now(), branch.file.time_zone),
      subject,
      count,
    })
    .onConflictDoUpdate({
      target: [dailyViews.branchId, dailyViews.date, dailyViews.subject],
      set: { count: sql`count + excluded.count` },
    });
}

statisticsRoutes.openapi(
  createRoute({
    method: "post",
    path: "/webapp/visit/{id}",
    summary: "Count visits to the branch with this id",
    request: { params: byId, body: json(visitRequest) },
    responses: answers(doneAnswer),
  }),
  async (context) => {
    const { services } = context.var;
    const branch = await requireBranchById(services, context.req.valid("param").id);
    await addViews(services, branch, "visit", context.req.valid("json").count);
    return context.json({ error: 0 }, 200);
  },
);

statisticsRoutes.openapi(
  createRoute({
    method: "post",
    path: "/webapp/banners/reach",
    summary: "Count views of banners",
    request: { body: json(reachRequest) },
    responses: answers(doneAnswer),
  }),
  async (context) => {
    const { services } = context.var;
    const { banners, branch_id, count } = context.req.valid("json");
    const branch = await requireBranchById(services, branch_id);
    const shown = branch.catalog.banners.filter(({ id }) => banners.includes(id));
    await Promise.all(shown.map(({ id }) => addViews(services, branch, `banner ${id}`, count)));
    return context.json({ error: 0 }, 200);
  },
);
