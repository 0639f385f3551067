import { z } from "zod";
import { PHONE_STATUSES } from "~/domain/account";
import { LIMITS } from "~/domain/limits";
import { newPassword } from "./account-request";
import { businessQuery } from "./operator";
import { id } from "./request-values";
import { flag, instant, integer, list, optional, own, text } from "./values";

export const findAccountsRequest = own(
  z.strictObject({ phone: z.string().max(LIMITS.phoneInput) }),
);

export const accountRequest = own(z.strictObject({ id }));

// A desk's key names its business. An operator's call has to.
export const operatorFindAccountsRequest = own(findAccountsRequest.extend(businessQuery.shape));

export const operatorAccountRequest = own(accountRequest.extend(businessQuery.shape));

const foundAccount = z.object({
  id: integer,
  name: text,
  phone: text,
  phone_status: z.enum(PHONE_STATUSES),
  opens_by_passcode: flag(false).describe("Staff can then neither reset it nor free its number"),
  opens_by_password: flag(false).describe("False wherever the venue sends passcodes"),
  reset_link_expires_at: optional(instant).describe("Null if no link is waiting to be used"),
  created_at: instant,
  orders: integer,
  last_order: optional(z.object({ created_at: instant, items: list(text) })).describe(
    "Only for an account that has lost its number, so that staff can check who is asking",
  ),
});

export const accountsAnswer = own(z.object({ accounts: list(foundAccount) }));

export const resetLinkAnswer = own(
  z.object({
    path: z.string().describe("On the storefront. It is shown only this once"),
    expires_at: instant,
  }),
);

export const resetCheckRequest = own(
  z.strictObject({ branch_id: id, secret: z.string().max(200) }),
);

export const resetCheckAnswer = own(
  z.object({ phone: text.describe("The number that the account logs in with") }),
);

export const resetRequest = own(resetCheckRequest.extend({ password: newPassword }));

export type WireFoundAccount = z.output<typeof foundAccount>;
