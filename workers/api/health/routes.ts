import { createRoute } from "@hono/zod-openapi";
import { min } from "drizzle-orm";
import { healthAnswer } from "~/v5/contract/health";
import { outbox } from "../db/tables/housekeeping";
import { answers } from "../http/openapi";
import { createRouter } from "../http/router";

export const healthRoutes = createRouter();

healthRoutes.openapi(
  createRoute({
    method: "get",
    path: "/health",
    summary: "Succeeds if the database and the bucket answer",
    "x-sufra": true,
    responses: answers(healthAnswer),
  }),
  async (context) => {
    const { db, files } = context.var.services;
    const [oldest] = await Promise.all([
      db
        .select({ runAt: min(outbox.runAt) })
        .from(outbox)
        .get(),
      files.head("health"),
    ]);
    const delayMs = Math.max(0, Date.now() - (oldest?.runAt ?? Infinity));
    context.header("Cache-Control", "no-store");
    return context.json(
      { status: "ok" as const, outbox_delay_seconds: Math.floor(delayMs / 1000) },
      200,
    );
  },
);
