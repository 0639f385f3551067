import { createRoute } from "@hono/zod-openapi";
import { and, eq, ne } from "drizzle-orm";
import { doneAnswer } from "~/v5/contract/account";
import { webhookEvent } from "~/v5/contract/desk";
import {
  businessQuery,
  webhookAnswer,
  webhookRequest,
  webhooksAnswer,
} from "~/v5/contract/operator";
import { OPERATOR_CALL, ownerScope, requireBusiness } from "../auth/operator-keys";
import { deliveries, endpoints } from "../db/tables/webhooks";
import { answers, byId, json, post } from "../http/openapi";
import { createRouter } from "../http/router";
import { Refused } from "../runtime/refused";
import { isLocalRun } from "../runtime/services";
import { encrypt } from "../secrets/encryption";
import { encryptLogin, splitLogin } from "./login";

export const webhookRoutes = createRouter();

const MOST_ENDPOINTS = 5;

webhookRoutes.openAPIRegistry.registerWebhook({
  method: "post",
  path: "event",
  summary: "What each endpoint is sent, signed as Standard Webhooks describes",
  request: { body: json(webhookEvent) },
  responses: {
    200: { description: "Any 2xx takes the event" },
    410: { description: "Disables the endpoint" },
  },
});

webhookRoutes.openapi(
  post(
    "/operator/webhooks",
    "Send a business's events to an address. One that is known is turned on again, with a new secret",
    webhookRequest,
    webhookAnswer,
    OPERATOR_CALL,
  ),
  async (context) => {
    const { db, env } = context.var.services;
    const { business, url: address } = context.req.valid("json");
    const businessId = await requireBusiness(context, business);
    const { url, encryptedLogin } = await encryptLogin(env, businessId, address);
    if (new URL(url).protocol !== "https:" && !isLocalRun(env))
      throw new Refused(
        "invalid_request",
        "url: Events hold customers' details, so it must be https",
      );
    if (
      (await db.$count(
        endpoints,
        and(eq(endpoints.businessId, businessId), ne(endpoints.url, url)),
      )) >= MOST_ENDPOINTS
    )
      throw new Refused("invalid_request", `A business has at most ${MOST_ENDPOINTS} webhooks`);
    const secret = `whsec_${btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(32))))}`;
    const encryptedSecret = await encrypt(env, `${businessId} webhook`, secret);
    const { id } = await db
      .insert(endpoints)
      .values({ businessId, url, encryptedLogin, encryptedSecret })
      .onConflictDoUpdate({
        target: [endpoints.businessId, endpoints.url],
        set: { encryptedLogin, encryptedSecret, isDisabled: false },
      })
      .returning()
      .get();
    return context.json({ id, secret }, 200);
  },
);

webhookRoutes.openapi(
  createRoute({
    ...OPERATOR_CALL,
    method: "get",
    path: "/operator/webhooks",
    summary: "A business's webhooks",
    request: { query: businessQuery },
    responses: answers(webhooksAnswer),
  }),
  async (context) => {
    const { db } = context.var.services;
    const webhooks = await db
      .select({
        id: endpoints.id,
        url: endpoints.url,
        disabled: endpoints.isDisabled,
        waiting: db.$count(deliveries, eq(deliveries.endpointId, endpoints.id)),
      })
      .from(endpoints)
      .where(
        eq(
          endpoints.businessId,
          await requireBusiness(context, context.req.valid("query").business),
        ),
      );
    return context.json(
      { webhooks: webhooks.map((each) => ({ ...each, url: splitLogin(each.url).url })) },
      200,
    );
  },
);

webhookRoutes.openapi(
  createRoute({
    ...OPERATOR_CALL,
    method: "post",
    path: "/operator/webhooks/{id}/delete",
    summary: "Delete a webhook, with the events that it has yet to take",
    request: { params: byId },
    responses: answers(doneAnswer),
  }),
  async (context) => {
    const isWanted = and(
      eq(endpoints.id, context.req.valid("param").id),
      ownerScope(context, endpoints.businessId),
    );
    const deleted = await context.var.services.db.delete(endpoints).where(isWanted).returning();
    if (deleted.length === 0) throw new Refused("not_found", "There is no such webhook");
    return context.json({ error: 0 }, 200);
  },
);
