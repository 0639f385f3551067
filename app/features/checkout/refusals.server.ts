import type { RequestContext } from "~/edge/context";
import { ApiOutage, type ApiRefusal } from "~/v5/client/failures";
import { Invalid } from "../forms/answer.server";
import { REFUSALS, type RefusalWordings, refusalProblem } from "../forms/refusals.server";
import { tablesOf } from "../plan/table.server";
import { ifAnswered } from "../venue/api-errors.server";
import { refreshShop, type Shop } from "../venue/shop.server";
import { dropRefusedCoupon } from "./quote.server";

/** Checkout has no field for the place or the reservation, which are chosen on other pages. */
const AT_CHECKOUT: RefusalWordings = {
  ...REFUSALS,
  total_changed: ["problem.totalChanged"],
  out_of_zone: ["delivery.gone"],
  party_too_large: ["refusal.party_too_large"],
  time_not_offered: ["refusal.time_not_offered"],
  time_taken: ["refusal.time_taken"],
  table_taken: ["refusal.table_taken"],
};

/** The reason to bring the form back with. */
export async function refusedOrder(
  context: RequestContext,
  shop: Shop,
  refusal: ApiRefusal,
): Promise<Error> {
  const { t } = context;
  // The limit on orders has the code of the one on coupon guesses, and says nothing of the coupon or the cache.
  if (refusal.facts.code === "too_many_tries") return new Invalid([refusalProblem(t, refusal)]);
  const couponMessage = dropRefusedCoupon(context, refusal);
  if (couponMessage) return new Invalid([{ message: couponMessage }]);
  // A refusal shows that something cached is behind.
  const { venue } = (await ifAnswered(refreshShop(context, shop))) ?? shop;
  if (refusal.facts.code === "table_required" && (await tablesOf(context, venue)).length === 0)
    return new ApiOutage("The form had no tables to choose from");
  return new Invalid([refusalProblem(t, refusal, AT_CHECKOUT, "problem.orderRefused")]);
}
