import { createRoute } from "@hono/zod-openapi";
import type { Context } from "hono";
import { z } from "zod";
import { doneAnswer, profileAnswer, type WireUser } from "~/v5/contract/account";
import {
  claimRequest,
  locationRequest,
  updateProfileRequest,
  verifyRequest,
} from "~/v5/contract/account-request";
import { own } from "~/v5/contract/values";
import { requireCustomer } from "../auth/tokens";
import { bearerOf, callerOf } from "../http/caller";
import { answers, byId, NEEDS_TOKEN, pageInQuery, post } from "../http/openapi";
import { type ApiEnv, createRouter } from "../http/router";
import { deleteAccount } from "./delete-account";
import { deleteLocation, makeDefaultLocation, saveLocation } from "./locations";
import { changePhone, claimAccount, updateProfile } from "./profile";
import { wireUser } from "./wire-user";

export const profileRoutes = createRouter();

const OWN_CALL = { ...NEEDS_TOKEN, "x-sufra": true } as const;

/** Read again, after a change. */
async function profileNow(context: Context<ApiEnv>): Promise<{ user: WireUser }> {
  const { services, language } = context.var;
  return { user: await wireUser(services, await requireCustomer(context), language) };
}

profileRoutes.openapi(
  createRoute({
    ...NEEDS_TOKEN,
    method: "get",
    path: "/webapp/profile/{id}",
    summary: "The customer with this id, with their locations and wallet",
    request: { params: byId, query: z.object({ history_page: own(pageInQuery.optional()) }) },
    responses: answers(profileAnswer),
  }),
  async (context) => {
    const { services, language } = context.var;
    const customer = await requireCustomer(context, context.req.valid("param").id);
    return context.json(
      {
        user: await wireUser(services, customer, language, context.req.valid("query").history_page),
      },
      200,
    );
  },
);

profileRoutes.openapi(
  post(
    "/webapp/update-profile",
    "Change the customer's details",
    updateProfileRequest,
    profileAnswer,
    NEEDS_TOKEN,
  ),
  async (context) => {
    const { services } = context.var;
    const caller = { ...(await callerOf(context)), token: bearerOf(context) ?? "" };
    const otp = await updateProfile(
      services,
      await requireCustomer(context),
      context.req.valid("json"),
      caller,
    );
    return context.json({ ...(await profileNow(context)), otp }, 200);
  },
);

profileRoutes.openapi(
  post(
    "/webapp/verify-phone",
    "Confirm a new phone number with its passcode",
    verifyRequest,
    profileAnswer,
    NEEDS_TOKEN,
  ),
  async (context) => {
    await changePhone(
      context.var.services,
      await requireCustomer(context),
      context.req.valid("json"),
    );
    return context.json(await profileNow(context), 200);
  },
);

profileRoutes.openapi(
  post(
    "/webapp/claim-account",
    "Bring in the account that was made with the customer's number and this password",
    claimRequest,
    profileAnswer,
    OWN_CALL,
  ),
  async (context) => {
    const { password } = context.req.valid("json");
    await claimAccount(
      context.var.services.db,
      await requireCustomer(context),
      password,
      await callerOf(context),
    );
    return context.json(await profileNow(context), 200);
  },
);

profileRoutes.openapi(
  createRoute({
    ...NEEDS_TOKEN,
    method: "get",
    path: "/webapp/account/delete/{id}",
    summary: "Delete the customer with this id, and erase their personal data",
    request: {
      params: byId,
      query: z.object({
        forfeit: own(z.stringbool().default(false), "true gives up the wallet's balance"),
      }),
    },
    responses: answers(doneAnswer),
  }),
  async (context) => {
    const customer = await requireCustomer(context, context.req.valid("param").id);
    await deleteAccount(context.var.services, customer, context.req.valid("query").forfeit);
    return context.json({ error: 0 }, 200);
  },
);

profileRoutes.openapi(
  post("/webapp/locations", "Save a location", locationRequest, doneAnswer, OWN_CALL),
  async (context) => {
    await saveLocation(
      context.var.services,
      await requireCustomer(context),
      context.req.valid("json"),
    );
    return context.json({ error: 0 }, 200);
  },
);

for (const [name, summary, change] of [
  ["default", "Make a location the default", makeDefaultLocation],
  ["delete", "Delete a location", deleteLocation],
] as const) {
  profileRoutes.openapi(
    createRoute({
      ...OWN_CALL,
      method: "post",
      path: `/webapp/locations/{id}/${name}`,
      summary,
      request: { params: byId },
      responses: answers(doneAnswer),
    }),
    async (context) => {
      await change(
        context.var.services.db,
        await requireCustomer(context),
        context.req.valid("param").id,
      );
      return context.json({ error: 0 }, 200);
    },
  );
}
