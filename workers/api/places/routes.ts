import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { branchesAnswer, tablesAnswer } from "~/v5/contract/branches";
import { zonesAnswer } from "~/v5/contract/zones";
import { wireShifts } from "../hours/wire-shifts";
import { answers, byId, idInPath } from "../http/openapi";
import { createRouter } from "../http/router";
import {
  branchesOfBusiness,
  requireBranchById,
  requireBranchesOfBusiness,
} from "../venues/find-branch";
import { presenterFor } from "../venues/presenter";
import { pauseOf, typesAt } from "../venues/selling";
import { wireZones } from "./wire-zones";

export const placeRoutes = createRouter();

placeRoutes.openapi(
  createRoute({
    method: "get",
    path: "/webapp/zones/{businessId}",
    summary: "Where each of a business's branches delivers",
    request: {
      params: z.object({ businessId: idInPath }),
      query: z.object({ shipping: z.stringbool().optional().describe("true adds the countries") }),
    },
    responses: answers(zonesAnswer),
  }),
  async (context) => {
    const { services, language } = context.var;
    const branches = await requireBranchesOfBusiness(
      services,
      context.req.valid("param").businessId,
    );
    const answer = wireZones(branches, language);
    const countries = context.req.valid("query").shipping ? answer.countries : [];
    return context.json({ ...answer, countries }, 200);
  },
);

placeRoutes.openapi(
  createRoute({
    method: "get",
    path: "/webapp/tables/{id}",
    summary: "The tables of the branch with this id",
    request: { params: byId },
    responses: answers(tablesAnswer),
  }),
  async (context) => {
    const branch = await requireBranchById(context.var.services, context.req.valid("param").id);
    const { text } = presenterFor(branch, context.var.language);
    const tables = branch.settings.tables.map(({ id, code, name, seats }) => ({
      id,
      code,
      name: text(name),
      seats,
    }));
    return context.json({ tables }, 200);
  },
);

placeRoutes.openapi(
  createRoute({
    method: "get",
    path: "/webapp/branches/{id}",
    summary: "The branch with this id and the others of its business, with their hours",
    request: { params: byId },
    responses: answers(branchesAnswer),
  }),
  async (context) => {
    const { services, language } = context.var;
    const asked = await requireBranchById(services, context.req.valid("param").id);
    const { text } = presenterFor(asked, language);
    const branches = (await branchesOfBusiness(services, asked.businessId)).map((branch) => ({
      id: branch.id,
      name: text(branch.settings.name),
      reference_id: branch.settings.id,
      address: text(branch.settings.address),
      phone: branch.settings.phone ?? "",
      selling_types: typesAt(branch),
      paused_until: pauseOf(branch),
      shifts: wireShifts(branch, Date.now()),
    }));
    return context.json({ branches }, 200);
  },
);
