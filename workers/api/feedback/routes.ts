import { createRoute } from "@hono/zod-openapi";
import { eq } from "drizzle-orm";
import { feedbackAnswer, rateAnswer, rateRequest } from "~/v5/contract/feedback";
import { pageQuery } from "~/v5/contract/operator";
import { OPERATOR_CALL, requireBusiness } from "../auth/operator-keys";
import { customerOf } from "../auth/tokens";
import { feedback } from "../db/tables/feedback";
import { callerOf } from "../http/caller";
import { answers, post } from "../http/openapi";
import { createRouter } from "../http/router";
import { addressLimit } from "../limits/address-limits";
import { countUse } from "../limits/rate-limit";
import { requireBranchById } from "../venues/find-branch";
import { pageOfFeedback } from "./list";
import { storeFeedback } from "./store";

export const feedbackRoutes = createRouter();

feedbackRoutes.openapi(
  post("/users/rate", "Leave a rating and the survey's answers", rateRequest, rateAnswer),
  async (context) => {
    const { services } = context.var;
    const request = context.req.valid("json");
    const branch = await requireBranchById(services, request.branch_id);
    const { client } = await callerOf(context);
    await countUse(services.db, addressLimit("ratings", branch.businessId, client));
    const differs = await storeFeedback(services.db, branch, request, await customerOf(context));
    return context.json({ error: 0, differs }, 200);
  },
);

feedbackRoutes.openapi(
  createRoute({
    ...OPERATOR_CALL,
    method: "get",
    path: "/operator/feedback",
    summary: "A business's feedback, newest first",
    request: { query: pageQuery },
    responses: answers(feedbackAnswer),
  }),
  async (context) => {
    const { services, language } = context.var;
    const { business, page } = context.req.valid("query");
    const isOwn = eq(feedback.businessId, await requireBusiness(context, business));
    return context.json(await pageOfFeedback(services.db, isOwn, page, language), 200);
  },
);
