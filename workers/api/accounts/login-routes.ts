import { createRoute } from "@hono/zod-openapi";
import type { Context } from "hono";
import { z } from "zod";
import type { Channel } from "~/domain/passcode";
import {
  doneAnswer,
  loginAnswer,
  otpAnswer,
  phoneProofAnswer,
  type TokenAnswer,
  tokenAnswer,
  type WireOtp,
} from "~/v5/contract/account";
import {
  loginRequest,
  type RegisterRequest,
  registerRequest,
  requestId,
  sendOtpRequest,
  verifyRequest,
} from "~/v5/contract/account-request";
import { resetCheckAnswer, resetCheckRequest, resetRequest } from "~/v5/contract/recovery";
import { passcodeChannels, redeemPasscode, resendPasscode, sendPasscode } from "../auth/passcodes";
import { type Customer, issueToken, revokeToken } from "../auth/tokens";
import { bearerOf, callerOf } from "../http/caller";
import { answers, NEEDS_TOKEN, post } from "../http/openapi";
import { type ApiEnv, createRouter } from "../http/router";
import { requireBranchById } from "../venues/find-branch";
import { requireE164 } from "../venues/require-phone";
import { logInByPasscode, logInByPassword, registerWithPassword } from "./login";
import { requireResetLink, resetPassword } from "./recovery";
import { wireUser } from "./wire-user";

export const loginRoutes = createRouter();

async function welcome(context: Context<ApiEnv>, customer: Customer): Promise<TokenAnswer> {
  const { services, language } = context.var;
  const user = await wireUser(services, customer, language);
  return {
    token: await issueToken(services.db, {
      businessId: customer.businessId,
      customerId: customer.id,
    }),
    user,
  };
}

/** Sends a passcode, or at a venue that sends none, lets the password decide. */
async function begin(
  context: Context<ApiEnv>,
  request: RegisterRequest,
  channel: Channel,
  byPassword: typeof registerWithPassword,
): Promise<TokenAnswer | { otp: WireOtp }> {
  const { services } = context.var;
  const branch = await requireBranchById(services, request.branch_id);
  const caller = await callerOf(context);
  if (passcodeChannels(services.env, branch).length === 0)
    return welcome(context, await byPassword(services, branch, request, caller));
  const purpose = { kind: "login", name: request.name ?? "", email: request.email } as const;
  return {
    otp: await sendPasscode(
      services,
      branch,
      { phone: requireE164(branch, request.phone), channel, purpose },
      caller,
    ),
  };
}

loginRoutes.openapi(
  post(
    "/webapp/login",
    "Send a passcode by SMS, or log in with a password",
    loginRequest,
    loginAnswer,
  ),
  async (context) =>
    context.json(
      await begin(context, { ...context.req.valid("json"), email: "" }, "sms", logInByPassword),
      200,
    ),
);

for (const [path, channel] of [
  ["/webapp/register", "sms"],
  ["/webapp/register-whatsapp", "whatsapp"],
] as const) {
  loginRoutes.openapi(
    post(
      path,
      `As login, by ${channel}, with a name for the account if it is new`,
      registerRequest,
      loginAnswer,
    ),
    async (context) =>
      context.json(
        await begin(context, context.req.valid("json"), channel, registerWithPassword),
        200,
      ),
  );
}

for (const path of ["/webapp/verify", "/webapp/verify-by-whatsapp"] as const) {
  loginRoutes.openapi(
    post(path, "Exchange a login's passcode for a token", verifyRequest, tokenAnswer),
    async (context) =>
      context.json(
        await welcome(
          context,
          await logInByPasscode(context.var.services, context.req.valid("json")),
        ),
        200,
      ),
  );
}

loginRoutes.openapi(
  createRoute({
    method: "get",
    path: "/webapp/resend-otp",
    summary: "Send a new passcode in place of any earlier one of that request",
    request: { query: z.object({ request_id: requestId }) },
    responses: answers(otpAnswer),
  }),
  async (context) => {
    const { request_id } = context.req.valid("query");
    return context.json(
      { otp: await resendPasscode(context.var.services, request_id, await callerOf(context)) },
      200,
    );
  },
);

loginRoutes.openapi(
  post("/send-otp", "Send a guest a passcode, to verify their phone", sendOtpRequest, otpAnswer),
  async (context) => {
    const { services } = context.var;
    const { branch_id, phone, channel } = context.req.valid("json");
    const branch = await requireBranchById(services, branch_id);
    const request = {
      phone: requireE164(branch, phone),
      channel,
      purpose: { kind: "guest" },
    } as const;
    return context.json(
      { otp: await sendPasscode(services, branch, request, await callerOf(context)) },
      200,
    );
  },
);

loginRoutes.openapi(
  post(
    "/verify-otp",
    "Exchange a guest's passcode for a proof that opens no account",
    verifyRequest,
    phoneProofAnswer,
  ),
  async (context) => {
    const { services } = context.var;
    const { businessId, phone } = await redeemPasscode(
      services,
      "guest",
      context.req.valid("json"),
    );
    return context.json(
      { phone, phone_proof: await issueToken(services.db, { businessId, phone }) },
      200,
    );
  },
);

loginRoutes.openapi(
  createRoute({
    ...NEEDS_TOKEN,
    method: "post",
    path: "/webapp/logout",
    summary: "Revoke the token",
    "x-sufra": true,
    responses: answers(doneAnswer),
  }),
  async (context) => {
    await revokeToken(context.var.services.db, bearerOf(context) ?? "");
    return context.json({ error: 0 }, 200);
  },
);

loginRoutes.openapi(
  post(
    "/webapp/reset-password/check",
    "Whether a reset link is still good",
    resetCheckRequest,
    resetCheckAnswer,
    { "x-sufra": true },
  ),
  async (context) => {
    const { services } = context.var;
    const { branch_id, secret } = context.req.valid("json");
    const { phone } = await requireResetLink(
      services.db,
      await requireBranchById(services, branch_id),
      secret,
    );
    return context.json({ phone: phone ?? "" }, 200);
  },
);

loginRoutes.openapi(
  post(
    "/webapp/reset-password",
    "Use a reset link to choose a new password, and log in",
    resetRequest,
    tokenAnswer,
    { "x-sufra": true },
  ),
  async (context) => {
    const { services } = context.var;
    const { branch_id, secret, password } = context.req.valid("json");
    const branch = await requireBranchById(services, branch_id);
    return context.json(
      await welcome(context, await resetPassword(services.db, branch, secret, password)),
      200,
    );
  },
);
