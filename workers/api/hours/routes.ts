import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { dateAndTime } from "~/v5/contract/request-values";
import { shiftsAnswer } from "~/v5/contract/shifts";
import { answers, byId } from "../http/openapi";
import { createRouter } from "../http/router";
import { requireBranchById } from "../venues/find-branch";
import { slotsWithBookings } from "./bookings";
import { instantAt } from "./branch-hours";
import { wireShifts } from "./wire-shifts";

export const hoursRoutes = createRouter();

hoursRoutes.openapi(
  createRoute({
    method: "get",
    path: "/webapp/v5/shifts/{id}",
    summary: "The opening hours and slots of the branch with this id, for at least a week",
    request: {
      params: byId,
      headers: z.object({ "current-time": dateAndTime.optional() }),
    },
    responses: answers(shiftsAnswer),
  }),
  async (context) => {
    const branch = await requireBranchById(context.var.services, context.req.valid("param").id);
    const asked = context.req.valid("header")["current-time"];
    const now = asked ? instantAt(branch, asked) : Date.now();
    const slots = await slotsWithBookings(context.var.services.db, branch, now);
    return context.json(wireShifts(branch, now, slots), 200);
  },
);
