import { createRoute } from "@hono/zod-openapi";
import { and, eq, isNotNull } from "drizzle-orm";
import { doneAnswer } from "~/v5/contract/account";
import {
  businessQuery,
  keyAnswer,
  keyRequest,
  keysAnswer,
  siteAnswer,
} from "~/v5/contract/operator";
import { OPERATOR_CALL, ownerScope, requireBusiness } from "../auth/operator-keys";
import { branches, businesses, ownerKeys } from "../db/tables/venues";
import { answers, byId, post } from "../http/openapi";
import { createRouter } from "../http/router";
import { Refused } from "../runtime/refused";
import { randomSecret, sha256Hex } from "../secrets/digest";
import { branchesOfBusiness } from "../venues/find-branch";

export const keyRoutes = createRouter();

keyRoutes.openapi(
  post(
    "/operator/keys",
    "Make a key for a branch's desk, or with the platform key an owner's",
    keyRequest,
    keyAnswer,
    OPERATOR_CALL,
  ),
  async (context) => {
    const { services, ownedBusinessId } = context.var;
    const { business, branch } = context.req.valid("json");
    if (branch === undefined && ownedBusinessId !== undefined)
      throw new Refused("forbidden", "Only the platform key makes an owner's key");
    const businessId = await requireBusiness(context, business);
    const desk = (await branchesOfBusiness(services, businessId)).find(
      ({ settings }) => settings.id === branch,
    );
    if (branch !== undefined && !desk)
      throw new Refused("not_found", `${business} has no branch ${branch}`);
    const key = randomSecret(32);
    const { id } = await services.db
      .insert(ownerKeys)
      .values({
        businessId,
        branchId: desk?.id,
        hash: await sha256Hex(key),
        createdAt: new Date().toISOString(),
      })
      .returning()
      .get();
    return context.json({ id, key }, 200);
  },
);

keyRoutes.openapi(
  createRoute({
    ...OPERATOR_CALL,
    method: "get",
    path: "/operator/keys",
    summary: "The ids of a business's keys",
    request: { query: businessQuery },
    responses: answers(keysAnswer),
  }),
  async (context) => {
    const keys = await context.var.services.db
      .select({ id: ownerKeys.id, branch: branches.referenceId, created_at: ownerKeys.createdAt })
      .from(ownerKeys)
      .leftJoin(branches, eq(branches.id, ownerKeys.branchId))
      .where(
        eq(
          ownerKeys.businessId,
          await requireBusiness(context, context.req.valid("query").business),
        ),
      )
      .orderBy(ownerKeys.id);
    return context.json({ keys }, 200);
  },
);

keyRoutes.openapi(
  createRoute({
    ...OPERATOR_CALL,
    method: "post",
    path: "/operator/keys/{id}/revoke",
    summary: "Revoke a key. An owner can revoke only its desks'",
    request: { params: byId },
    responses: answers(doneAnswer),
  }),
  async (context) => {
    const isOwn = ownerScope(context, ownerKeys.businessId);
    const revoked = await context.var.services.db
      .delete(ownerKeys)
      .where(
        and(
          eq(ownerKeys.id, context.req.valid("param").id),
          isOwn && and(isOwn, isNotNull(ownerKeys.branchId)),
        ),
      )
      .returning();
    if (revoked.length > 0) return context.json({ error: 0 }, 200);
    throw isOwn
      ? new Refused("forbidden", "An owner can revoke only the keys of its own desks")
      : new Refused("not_found", "There is no such key");
  },
);

keyRoutes.openapi(
  createRoute({
    ...OPERATOR_CALL,
    method: "get",
    path: "/operator/site",
    summary: "Checks the key, and says whose it is and where the storefront is",
    responses: answers(siteAnswer),
  }),
  async (context) => {
    const isOwn = ownerScope(context, businesses.id);
    const own =
      isOwn && (await context.var.services.db.select().from(businesses).where(isOwn).get());
    return context.json({ site: context.env.SITE_URL ?? "", business: own?.key }, 200);
  },
);
