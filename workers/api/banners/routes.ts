import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { dateTimeFrom } from "~/domain/clock-text";
import { dateInZone } from "~/domain/time-zone";
import { bannersAnswer } from "~/v5/contract/promotions";
import { answers, byId } from "../http/openapi";
import { createRouter } from "../http/router";
import { requireBranchById } from "../venues/find-branch";
import { presenterFor } from "../venues/presenter";

export const bannerRoutes = createRouter();

const dayFirstDate = z
  .string()
  .describe("DD-MM-YYYY; the venue's today by default")
  .transform((date) => date.split("-").reverse().join("-"))
  .refine((iso) => dateTimeFrom(iso) === iso, "Expected a date as DD-MM-YYYY");

bannerRoutes.openapi(
  createRoute({
    method: "get",
    path: "/webapp/banners/{id}",
    summary: "The banners of the branch with this id on one date",
    request: {
      params: byId,
      query: z.object({ date: dayFirstDate.optional() }),
    },
    responses: answers(bannersAnswer),
  }),
  async (context) => {
    const branch = await requireBranchById(context.var.services, context.req.valid("param").id);
    const present = presenterFor(branch, context.var.language);
    const date = context.req.valid("query").date ?? dateInZone(Date.now(), branch.file.time_zone);
    const banners = branch.catalog.banners
      .filter(({ from = date, to = date }) => from.slice(0, 10) <= date && date <= to.slice(0, 10))
      .map((banner) => ({
        id: banner.id,
        title: present.text(banner.name),
        text: present.text(banner.description),
        image: present.picture(banner.picture),
        item_id: banner.item ? branch.catalog.itemId(banner.item) : null,
        coupon_code: banner.coupon ?? "",
      }));
    return context.json({ banners }, 200);
  },
);
