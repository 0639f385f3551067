import { z } from "zod";
import { flag, integer, list, own, text } from "./values";

const REFUSAL_CODES = [
  "invalid_request",
  "too_large",
  "unauthorized",
  "forbidden",
  "not_found",
  "conflict",
  "suspended",
  "closed",
  "paused",
  "type_not_offered",
  "line_refused",
  "out_of_stock",
  "total_changed",
  "phone_invalid",
  "car_required",
  "out_of_zone",
  "below_minimum",
  "address_incomplete",
  "gift_not_offered",
  "table_required",
  "table_unknown",
  "slot_required",
  "slot_not_offered",
  "slot_unknown",
  "slot_expired",
  "slot_full",
  "reservation_not_offered",
  "party_too_large",
  "too_many_reservations",
  "time_not_offered",
  "time_taken",
  "table_taken",
  "feedback_not_offered",
  "answer_refused",
  "payment_not_offered",
  "wallet_not_offered",
  "tip_not_offered",
  "coupon_unknown",
  "coupon_not_started",
  "coupon_expired",
  "coupon_used_up",
  "coupon_already_used",
  "coupon_first_order",
  "due_changed",
  "key_taken",
  "phone_unverified",
  "phone_taken",
  "phone_lost",
  "login_failed",
  "password_required",
  "reset_link_lapsed",
  "passcode_not_offered",
  "passcode_too_soon",
  "passcode_wrong",
  "passcode_lapsed",
  "passcode_locked",
  "too_many_locations",
  "account_in_use",
  "wallet_not_empty",
  "status_not_allowed",
  "refund_too_large",
  "amount_not_payable",
  "removal_not_possible",
  "wallet_closed",
  "updates_not_offered",
  "sender_down",
  "gateway_down",
  "too_many_tries",
  "server_error",
] as const;

export type RefusalCode = (typeof REFUSAL_CODES)[number];

export const redirection = z.object({
  redirect: flag(false).describe("Whether visitors are sent on to url"),
  url: text,
});

export function redirectIn(answer: z.output<typeof redirection> | undefined): string | undefined {
  return (answer?.redirect && answer.url) || undefined;
}

export const refusal = z
  .object({
    error: integer.default(0).describe("1 on a refusal, which some servers send with status 200"),
    message: text,
    code: own(text, `One of: ${REFUSAL_CODES.join(", ")}`),
    business_name: own(text, "Of a suspended venue").optional(),
    retry_after: own(integer, "In seconds").optional(),
    limit: own(integer, "The limit that was reached").optional(),
    item_name: own(text, "What is out of stock. limit says how many are left").optional(),
    unreachable: own(
      flag(false),
      "The number is valid, but no message can be sent to it",
    ).optional(),
    needs_login: own(flag(false), "The order that was looked for is a customer's own").optional(),
    issues: own(list(z.object({ path: text, message: text })), "The fields that were refused"),
  })
  .meta({ id: "Refusal" });

export type Refusal = z.output<typeof refusal>;
