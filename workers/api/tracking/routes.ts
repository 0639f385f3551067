import { createRoute } from "@hono/zod-openapi";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { DAY_MS } from "~/domain/duration";
import { SERVER_TRACKERS } from "~/domain/tracking";
import { log } from "~/log/log.server";
import { doneAnswer } from "~/v5/contract/account";
import { trackingTokenRequest } from "~/v5/contract/operator";
import type { EventRequest } from "~/v5/contract/tracking";
import { eventRequest } from "~/v5/contract/tracking";
import { isStorefront } from "../caller";
import type { Services } from "../context";
import { createRouter } from "../context";
import { trackingTokens } from "../db/tables/venues";
import { decrypt, encrypt } from "../gateways/encryption";
import { answers, idInPath, json, post } from "../openapi";
import { OPERATOR_CALL, requireBusiness } from "../operator/keys";
import { isFirstUse } from "../rate-limit";
import { Refused } from "../refusals";
import type { Branch } from "../venues/find-branch";
import { requireBranchById } from "../venues/find-branch";
import { REPORTERS } from "./services";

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
    request: { params: z.object({ id: idInPath }), body: json(eventRequest) },
    responses: answers(doneAnswer),
  }),
  async (context) => {
    if (!(await isStorefront(context)))
      throw new Refused("forbidden", "This call needs the storefront's key");
    const { services } = context.var;
    const request = context.req.valid("json");
    const branch = await requireBranchById(services, context.req.valid("param").id);
    const windowMs = request.event.step === "purchase" ? PURCHASE_REMEMBERED_MS : DAY_MS;
    if (await isFirstUse(services.db, `event ${request.event.id}`, windowMs))
      context.executionCtx.waitUntil(report(services, branch, request));
    return context.json({ error: 0 }, 200);
  },
);

async function report(
  { db, env }: Services,
  { businessId, file }: Branch,
  request: EventRequest,
): Promise<void> {
  const tokens = await db
    .select()
    .from(trackingTokens)
    .where(eq(trackingTokens.businessId, businessId));
  const sent = SERVER_TRACKERS.map(async (kind) => {
    const [pixelId, stored] = [file.tracking[kind], tokens.find((each) => each.kind === kind)];
    if (!pixelId) return;
    try {
      if (!stored) throw new Error("It has no access token");
      const token = await decrypt(env, `${businessId} ${kind}`, stored.encryptedToken);
      const send = (): Promise<void> => REPORTERS[kind](env, pixelId, token, request);
      // Both services drop a repeat of an event's id.
      await send().catch(send);
    } catch (error) {
      log("warn", "An event did not reach its tracker", { venue: file.id, kind }, error);
    }
  });
  await Promise.all(sent);
}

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
