import { createRoute } from "@hono/zod-openapi";
import { couponAnswer, couponRequest } from "~/v5/contract/promotions";
import { customerOf } from "../auth/tokens";
import { callerOf } from "../http/caller";
import { answers, byId, json } from "../http/openapi";
import { createRouter } from "../http/router";
import { requireBranchById } from "../venues/find-branch";
import { requireCoupon } from "./find-coupon";

export const couponRoutes = createRouter();

couponRoutes.openapi(
  createRoute({
    method: "post",
    path: "/webapp/coupon/{id}",
    summary: "A coupon's terms at the branch with this id, before there is a cart to price",
    "x-sufra": true,
    request: { params: byId, body: json(couponRequest) },
    responses: answers(couponAnswer),
  }),
  async (context) => {
    const { services } = context.var;
    const branch = await requireBranchById(services, context.req.valid("param").id);
    const { code } = context.req.valid("json");
    const { client } = await callerOf(context);
    const customer = await customerOf(context);
    const coupon = await requireCoupon(services.db, branch, code, client, customer);
    return context.json({ coupon: coupon.terms }, 200);
  },
);
