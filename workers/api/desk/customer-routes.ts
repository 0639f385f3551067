import { doneAnswer } from "~/v5/contract/account";
import {
  accountRequest,
  accountsAnswer,
  findAccountsRequest,
  resetLinkAnswer,
} from "~/v5/contract/recovery";
import { findAccounts, makeResetLink, releasePhone } from "../accounts/recovery";
import { post } from "../http/openapi";
import { createRouter } from "../http/router";
import { DESK_CALL, requireDesk } from "./key";

export const deskCustomerRoutes = createRouter();

deskCustomerRoutes.openapi(
  post(
    "/desk/customers/find",
    "The accounts that were made with a phone number",
    findAccountsRequest,
    accountsAnswer,
    DESK_CALL,
  ),
  async (context) => {
    const branch = await requireDesk(context);
    const { phone } = context.req.valid("json");
    return context.json({ accounts: await findAccounts(context.var.services, branch, phone) }, 200);
  },
);

deskCustomerRoutes.openapi(
  post(
    "/desk/customers/reset-link",
    "Make a link with which a customer chooses a new password",
    accountRequest,
    resetLinkAnswer,
    DESK_CALL,
  ),
  async (context) => {
    const branch = await requireDesk(context);
    return context.json(
      await makeResetLink(context.var.services, branch, context.req.valid("json").id),
      200,
    );
  },
);

deskCustomerRoutes.openapi(
  post(
    "/desk/customers/release-phone",
    "Free an account's number for its real owner",
    accountRequest,
    doneAnswer,
    DESK_CALL,
  ),
  async (context) => {
    await releasePhone(
      context.var.services,
      await requireDesk(context),
      context.req.valid("json").id,
    );
    return context.json({ error: 0 }, 200);
  },
);
