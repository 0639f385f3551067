import type { Context } from "hono";
import { doneAnswer } from "~/v5/contract/account";
import { passwordRequest } from "~/v5/contract/operator";
import {
  accountsAnswer,
  operatorAccountRequest,
  operatorFindAccountsRequest,
  resetLinkAnswer,
} from "~/v5/contract/recovery";
import { holderOfPhone } from "../accounts/phone-holders";
import { findAccounts, makeResetLink, releasePhone } from "../accounts/recovery";
import { OPERATOR_CALL, requireBusiness } from "../auth/operator-keys";
import { passwordChange, passwordWaitEnd } from "../auth/passwords";
import { atomically } from "../db/batch";
import { post } from "../http/openapi";
import { type ApiEnv, createRouter } from "../http/router";
import { Refused } from "../runtime/refused";
import { type Branch, requireBranchesOfBusiness } from "../venues/find-branch";
import { requireE164 } from "../venues/require-phone";

export const operatorCustomerRoutes = createRouter();

async function firstBranchOf(context: Context<ApiEnv>, business: string): Promise<Branch> {
  return (
    await requireBranchesOfBusiness(context.var.services, await requireBusiness(context, business))
  )[0];
}

operatorCustomerRoutes.openapi(
  post(
    "/operator/customers/find",
    "The accounts that were made with a phone number",
    operatorFindAccountsRequest,
    accountsAnswer,
    OPERATOR_CALL,
  ),
  async (context) => {
    const { business, phone } = context.req.valid("json");
    const branch = await firstBranchOf(context, business);
    return context.json({ accounts: await findAccounts(context.var.services, branch, phone) }, 200);
  },
);

operatorCustomerRoutes.openapi(
  post(
    "/operator/customers/reset-link",
    "Make a link with which a customer chooses a new password",
    operatorAccountRequest,
    resetLinkAnswer,
    OPERATOR_CALL,
  ),
  async (context) => {
    const { business, id } = context.req.valid("json");
    return context.json(
      await makeResetLink(context.var.services, await firstBranchOf(context, business), id),
      200,
    );
  },
);

operatorCustomerRoutes.openapi(
  post(
    "/operator/customers/release-phone",
    "Free an account's number for its real owner",
    operatorAccountRequest,
    doneAnswer,
    OPERATOR_CALL,
  ),
  async (context) => {
    const { business, id } = context.req.valid("json");
    await releasePhone(context.var.services, await firstBranchOf(context, business), id);
    return context.json({ error: 0 }, 200);
  },
);

operatorCustomerRoutes.openapi(
  post(
    "/operator/passwords",
    "Set a customer's password. A reset link does it without anyone else knowing it",
    passwordRequest,
    doneAnswer,
    OPERATOR_CALL,
  ),
  async (context) => {
    const { db } = context.var.services;
    const { business, phone, password } = context.req.valid("json");
    const branch = await firstBranchOf(context, business);
    const customer = await holderOfPhone(db, branch.businessId, requireE164(branch, phone));
    if (!customer) throw new Refused("not_found", "There is no such customer");
    await atomically(db, [
      ...(await passwordChange(db, customer, password)),
      ...(await passwordWaitEnd(db, customer)),
    ]);
    return context.json({ error: 0 }, 200);
  },
);
