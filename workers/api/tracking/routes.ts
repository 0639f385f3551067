import { createRoute } from "@hono/zod-openapi";
import { DAY_MS } from "~/domain/duration";
import { doneAnswer } from "~/v5/contract/account";
import { trackingTokenRequest } from "~/v5/contract/operator";
import { eventRequest } from "~/v5/contract/tracking";
import { OPERATOR_CALL, requireBusiness } from "../auth/operator-keys";
import { trackingTokens } from "../db/tables/venues";
import { callerOf } from "../http/caller";
import { answers, byId, json, post } from "../http/openapi";
import { createRouter } from "../http/router";
import { isFirstUse } from "../limits/rate-limit";
import { Refused } from "../runtime/refused";
import { encrypt } from "../secrets/encryption";
import { requireBranchById } from "../venues/find-branch";
import { reportEvent } from "./report";

export const trackingRoutes = createRouter();

/** Longer than a browser keeps the order that could report its purchase again. */
const PURCHASE_REMEMBERED_MS = 100 * DAY_MS;

trackingRoutes.openapi(
  createRoute({
    method: "post",
    path: "/webapp/events/{id}",
    summary:
      "Pass a consenting customer's step on to the trackers that need a token. Only the storefront may call it",
    "x-sufra": true,
    request: { params: byId, body: json(eventRequest) },
    responses: answers(doneAnswer),
  }),
  async (context) => {
    if (!(await callerOf(context)).isStorefront)
      throw new Refused("forbidden", "This call needs the storefront's key");
    const { services } = context.var;
    const request = context.req.valid("json");
    const branch = await requireBranchById(services, context.req.valid("param").id);
    const windowMs = request.event.step === "purchase" ? PURCHASE_REMEMBERED_MS : DAY_MS;
    if (await isFirstUse(services.db, `event ${request.event.id}`, windowMs))
      context.executionCtx.waitUntil(reportEvent(services, branch, request));
    return context.json({ error: 0 }, 200);
  },
);

trackingRoutes.openapi(
  post(
    "/operator/tracking",
    "Store a business's access token for a tracker, encrypted",
    trackingTokenRequest,
    doneAnswer,
    OPERATOR_CALL,
  ),
  async (context) => {
    const { business, kind, access_token } = context.req.valid("json");
    const businessId = await requireBusiness(context, business);
    const encryptedToken = await encrypt(context.env, `${businessId} ${kind}`, access_token);
    await context.var.services.db
      .insert(trackingTokens)
      .values({ businessId, kind, encryptedToken })
      .onConflictDoUpdate({
        target: [trackingTokens.businessId, trackingTokens.kind],
        set: { encryptedToken },
      });
    return context.json({ error: 0 }, 200);
  },
);
