import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { couponAnswer, couponRequest } from "~/v5/contract/promotions";
import { clientOf } from "../http/caller";
import { answers, idInPath, json } from "../http/openapi";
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
    request: { params: z.object({ id: idInPath }), body: json(couponRequest) },
    responses: answers(couponAnswer),
  }),
  async (context) => {
    const { services } = context.var;
    const branch = await requireBranchById(services, context.req.valid("param").id);
    const { terms } = await requireCoupon(
      services.db,
      branch,
      context.req.valid("json").code,
      await clientOf(context),
    );
    return context.json({ coupon: terms }, 200);
  },
);
