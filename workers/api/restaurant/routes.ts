import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { TRACKER_KINDS } from "~/domain/tracking";
import { domainAnswer, restaurantAnswer } from "~/v5/contract/restaurant";
import { own } from "~/v5/contract/values";
import { answers } from "../http/openapi";
import { createRouter } from "../http/router";
import { wireDiscounts } from "../menu/wire-discounts";
import { wireMenu } from "../menu/wire-menu";
import { Refused } from "../runtime/refused";
import { updatesAt } from "../updates/subscriptions";
import {
  branchesAtDomain,
  branchesOfBusiness,
  requireBranchByReference,
} from "../venues/find-branch";
import { presenterFor } from "../venues/presenter";
import { wireAccounts } from "./wire-accounts";
import { wireRestaurant } from "./wire-restaurant";

export const venueRoutes = createRouter();

venueRoutes.openapi(
  createRoute({
    method: "get",
    path: "/webapp/v5/restaurant/{referenceId}",
    summary: "A branch, its business and the first page of its menu",
    request: {
      params: z.object({ referenceId: z.string() }),
      query: z.object({
        theme_id: z.string().optional(),
        wv: z.string().optional(),
        menu: own(z.enum(["0", "1"]).default("1"), "0 leaves the menu out"),
      }),
    },
    responses: answers(restaurantAnswer),
  }),
  async (context) => {
    const { services, language } = context.var;
    const branch = await requireBranchByReference(services, context.req.valid("param").referenceId);
    const present = presenterFor(branch, language);
    const allBranches = await branchesOfBusiness(services, branch.businessId);
    const restaurant = wireRestaurant(present, allBranches, context.req.valid("query").theme_id);
    const menu = context.req.valid("query").menu === "1" && wireMenu(present, 1, "full");
    const accounts = wireAccounts(services.env, present);
    const { channels, pushKey } = await updatesAt(services, branch);
    const answer = {
      restaurant: { ...restaurant, ...accounts, order_updates: channels, push_key: pushKey },
      discounts: wireDiscounts(branch),
      message: "",
      redirect: branch.file.moved_to !== undefined,
      url: branch.file.moved_to ?? "",
      pixels: TRACKER_KINDS.flatMap((kind, index) => {
        const id = branch.file.tracking[kind];
        return id ? { type: index + 1, pixel_id: id } : [];
      }),
      ...menu,
    };
    return context.json(answer, 200);
  },
);

venueRoutes.openapi(
  createRoute({
    method: "get",
    path: "/webapp/v5/restaurant-domain/{domain}",
    summary: "The business that a host name belongs to",
    request: { params: z.object({ domain: z.string() }) },
    responses: answers(domainAnswer),
  }),
  async (context) => {
    const [first] = await branchesAtDomain(context.var.services, context.req.valid("param").domain);
    if (!first) throw new Refused("not_found", "No venue has this domain");
    return context.json({ user_id: first.businessId, reference_id: first.settings.id }, 200);
  },
);
