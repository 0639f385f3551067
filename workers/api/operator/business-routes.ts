import { eq } from "drizzle-orm";
import { doneAnswer } from "~/v5/contract/account";
import { gatewayAnswer, gatewayRequest, passwordRequest } from "~/v5/contract/operator";
import { findCustomer } from "../accounts/login";
import { hashPassword } from "../accounts/passwords";
import { customers, tokens } from "../db/tables/customers";
import { saveGatewayKeys, webhookPath } from "../gateways/accounts";
import { post } from "../http/openapi";
import { Refused } from "../http/refusals";
import { createRouter } from "../http/router";
import { requireBranchesOfBusiness } from "../venues/find-branch";
import { requireE164 } from "../venues/require-phone";
import { OPERATOR_CALL, requireBusiness } from "./keys";

export const businessRoutes = createRouter();

businessRoutes.openapi(
  post(
    "/operator/gateways",
    "Store a business's keys for a gateway, encrypted",
    gatewayRequest,
    gatewayAnswer,
    OPERATOR_CALL,
  ),
  async (context) => {
    const request = context.req.valid("json");
    const businessId = await requireBusiness(context, request.business);
    const keys = {
      secretKey: request.secret_key,
      webhookSecret: request.gateway === "stripe" ? request.webhook_secret : undefined,
    };
    await saveGatewayKeys(context.var.services, businessId, request.gateway, keys);
    return context.json({ webhook_path: webhookPath(businessId, request.gateway) }, 200);
  },
);

businessRoutes.openapi(
  post(
    "/operator/passwords",
    "Give a customer who has forgotten their password a new one",
    passwordRequest,
    doneAnswer,
    OPERATOR_CALL,
  ),
  async (context) => {
    const { services } = context.var;
    const { db } = services;
    const { business, phone, password } = context.req.valid("json");
    const [branch] = await requireBranchesOfBusiness(
      services,
      await requireBusiness(context, business),
    );
    const customer = await findCustomer(db, branch.businessId, requireE164(branch, phone));
    if (!customer) throw new Refused("not_found", "There is no such customer");
    await db.batch([
      db
        .update(customers)
        .set({ passwordHash: await hashPassword(password) })
        .where(eq(customers.id, customer.id)),
      db.delete(tokens).where(eq(tokens.customerId, customer.id)),
    ]);
    return context.json({ error: 0 }, 200);
  },
);
