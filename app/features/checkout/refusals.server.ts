import type { MessageKey } from "~/domain/messages";
import type { RequestContext } from "~/edge/context";
import { ApiOutage, type ApiRefusal } from "~/v5/client/failures";
import type { RefusalCode } from "~/v5/contract/refusal";
import { Invalid } from "../forms/answer.server";
import { tablesOf } from "../plan/table.server";
import { ifAnswered } from "../venue/api-errors.server";
import { refreshShop, type Shop } from "../venue/shop.server";
import { dropRefusedCoupon } from "./quote.server";

type Wording = readonly [message: MessageKey, field?: string];

const REFUSALS: Readonly<Record<string, Wording>> = {
  closed: ["cart.closed"],
  paused: ["cart.paused"],
  key_taken: ["refusal.key_taken"],
  line_refused: ["problem.cartChanged"],
  total_changed: ["problem.totalChanged"],
  due_changed: ["problem.walletChanged"],
  wallet_not_offered: ["problem.walletChanged"],
  phone_invalid: ["problem.phoneInvalid", "phone"],
  car_required: ["problem.carModelMissing", "carModel"],
  payment_not_offered: ["problem.paymentInvalid", "paymentType"],
  out_of_zone: ["delivery.gone"],
  below_minimum: ["problem.belowMinimum"],
  address_incomplete: ["problem.addressIncomplete"],
  gift_not_offered: ["problem.giftNotOffered"],
  table_required: ["problem.table_required", "table"],
  table_unknown: ["problem.table_unknown", "table"],
  reservation_not_offered: ["refusal.reservation_not_offered"],
  party_too_large: ["refusal.party_too_large"],
  time_not_offered: ["refusal.time_not_offered"],
  time_taken: ["refusal.time_taken"],
  table_taken: ["refusal.table_taken"],
  slot_required: ["time.slot_required", "slot"],
  slot_not_offered: ["time.slot_expired", "slot"],
  slot_unknown: ["time.slot_expired", "slot"],
  slot_expired: ["time.slot_expired", "slot"],
  slot_full: ["time.slot_full", "slot"],
} satisfies Partial<Record<RefusalCode, Wording>>;

/** The reason to bring the form back with. */
export async function refusedOrder(
  context: RequestContext,
  shop: Shop,
  refusal: ApiRefusal,
): Promise<Error> {
  const { t } = context;
  const couponMessage = dropRefusedCoupon(context, refusal);
  if (couponMessage) return new Invalid([{ message: couponMessage }]);
  // A refusal shows that something cached is behind.
  const { venue } = (await ifAnswered(refreshShop(context, shop))) ?? shop;
  const { code, message } = refusal.facts;
  if (code === "table_required" && (await tablesOf(context, venue)).length === 0)
    return new ApiOutage("The form had no tables to choose from");
  const [key, fieldId] = (Object.hasOwn(REFUSALS, code) && REFUSALS[code]) || [
    "problem.orderRefused",
  ];
  return new Invalid([{ message: t(key, { message }), fieldId }]);
}
