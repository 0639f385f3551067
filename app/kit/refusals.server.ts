import type { MessageKey, Translate } from "~/domain/messages";
import { waitText } from "~/edge/language/duration-text";
import type { ApiRefusal } from "~/v5/client/failures";
import type { RefusalCode } from "~/v5/contract/refusal";

export interface Problem {
  readonly message: string;
  /** The name of the field that mends it, if there is one. */
  readonly field?: string | undefined;
}

type RefusalMessage = readonly [message: MessageKey, field?: string];

export type RefusalMessages = Readonly<Record<RefusalCode, RefusalMessage>>;

/** Every code has a message, so that no customer is shown the API's own English. */
export const REFUSALS: RefusalMessages = {
  invalid_request: ["common.requestErrorText"],
  too_large: ["common.requestErrorText"],
  picture_unreadable: ["common.requestErrorText"],
  picture_heic: ["common.requestErrorText"],
  too_many_pixels: ["common.requestErrorText"],
  scaler_down: ["common.requestErrorText"],
  unauthorized: ["notice.sessionLost"],
  forbidden: ["notice.sessionLost"],
  not_found: ["refusal.outdated"],
  conflict: ["refusal.outdated"],
  suspended: ["common.suspendedText"],
  server_error: ["problem.venueUnreachable"],
  too_many_tries: ["refusal.too_many_tries"],

  closed: ["cart.closed"],
  paused: ["cart.paused"],
  type_not_offered: ["refusal.type_not_offered"],
  line_refused: ["problem.cartChanged"],
  out_of_stock: ["refusal.out_of_stock"],
  total_changed: ["refusal.priceChanged"],
  due_changed: ["problem.walletChanged"],
  key_taken: ["refusal.key_taken"],
  status_not_allowed: ["refusal.status_not_allowed"],
  refund_too_large: ["refusal.outdated"],
  amount_not_payable: ["common.requestErrorText"],
  removal_not_possible: ["refusal.removal_not_possible"],
  wallet_closed: ["refusal.wallet_closed"],
  updates_not_offered: ["refusal.settingsChanged"],
  phone_invalid: ["problem.phoneInvalid", "phone"],
  car_required: ["problem.carModelMissing", "carModel"],
  out_of_zone: ["delivery.gone", "place"],
  below_minimum: ["problem.belowMinimum"],
  address_incomplete: ["problem.addressIncomplete"],
  gift_not_offered: ["problem.giftNotOffered"],
  table_required: ["problem.table_required", "table"],
  table_unknown: ["problem.table_unknown", "table"],
  slot_required: ["time.slot_required", "slot"],
  slot_not_offered: ["time.slot_expired", "slot"],
  slot_unknown: ["time.slot_expired", "slot"],
  slot_expired: ["time.slot_expired", "slot"],
  slot_full: ["time.slot_full", "slot"],

  payment_not_offered: ["problem.paymentInvalid", "paymentType"],
  wallet_not_offered: ["problem.walletChanged"],
  tip_not_offered: ["refusal.tip_not_offered"],
  gateway_down: ["notice.gatewayDown"],
  coupon_unknown: ["coupon.coupon_unknown"],
  coupon_not_started: ["coupon.coupon_not_started"],
  coupon_expired: ["coupon.coupon_expired"],
  coupon_used_up: ["coupon.coupon_used_up"],
  coupon_already_used: ["coupon.coupon_already_used"],
  coupon_first_order: ["coupon.coupon_first_order"],
  coupon_needs_phone: ["coupon.coupon_needs_phone"],

  invitation_ended: ["refusal.invitation_ended"],
  name_taken: ["refusal.name_taken", "name"],
  party_full: ["refusal.party_full"],
  too_many_lines: ["refusal.too_many_lines"],
  host_only: ["refusal.host_only"],
  group_shut: ["refusal.group_shut"],
  group_ordered: ["refusal.group_ordered"],
  group_changed: ["refusal.group_changed"],
  over_spending_limit: ["refusal.outdated"],
  tab_closed: ["refusal.tab_closed"],
  bill_changed: ["refusal.bill_changed"],
  share_open: ["refusal.share_open"],
  wallet_short: ["refusal.wallet_short", "method"],
  payer_phone_required: ["refusal.payer_phone_required", "phone"],

  reservation_not_offered: ["refusal.reservation_not_offered"],
  party_too_large: ["refusal.party_too_large", "party"],
  too_many_reservations: ["refusal.too_many_reservations"],
  time_not_offered: ["refusal.time_not_offered", "time"],
  time_taken: ["refusal.time_taken", "time"],
  table_taken: ["refusal.table_taken", "table"],
  feedback_not_offered: ["refusal.feedback_not_offered"],
  answer_refused: ["refusal.answer_refused"],

  phone_unverified: ["refusal.settingsChanged"],
  phone_taken: ["refusal.phone_taken", "phone"],
  phone_lost: ["refusal.phone_lost", "phone"],
  login_failed: ["refusal.login_failed", "password"],
  password_required: ["refusal.settingsChanged"],
  reset_link_lapsed: ["reset.lapsed"],
  passcode_not_offered: ["refusal.settingsChanged"],
  passcode_too_soon: ["refusal.passcode_too_soon"],
  passcode_wrong: ["refusal.passcode_wrong", "passcode"],
  passcode_lapsed: ["refusal.passcode_lapsed", "passcode"],
  passcode_locked: ["refusal.passcode_locked", "passcode"],
  sender_down: ["refusal.sender_down"],
  too_many_locations: ["refusal.too_many_locations"],
  account_in_use: ["refusal.account_in_use"],
  bill_unpaid: ["refusal.bill_unpaid"],
  wallet_not_empty: ["refusal.wallet_not_empty", "forfeit"],
};

/** A code that is not ours comes from another server, whose own words follow `lead`. */
export function refusalProblem(
  t: Translate,
  { facts }: ApiRefusal,
  messages = REFUSALS,
  lead: MessageKey = "refusal.other",
): Problem {
  const { code, message, retryAfterSeconds = 60, limit, itemName, isUnreachable } = facts;
  if (isUnreachable) return { message: t("refusal.phoneUnreachable"), field: "phone" };
  const [key, field] = Object.hasOwn(messages, code) ? messages[code as RefusalCode] : [lead];
  return {
    message: t(key, { message, limit, name: itemName, time: waitText(t, retryAfterSeconds) }),
    field,
  };
}
