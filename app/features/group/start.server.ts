import { type ActionFunctionArgs, data } from "@remix-run/cloudflare";
import { GROUP_TYPES } from "~/domain/group";
import { isoInUtc } from "~/domain/hours";
import { randomId } from "~/edge/random-id.server";
import { seeOther } from "~/edge/responses";
import { Invalid, problemsOf } from "~/kit/forms.server";
import { requireNoLostOrder, requireNoOrderYet } from "~/ordering/lost-order.server";
import { apiFor, findAccount } from "~/shop/account.server";
import { enterGroup } from "~/shop/group.server";
import { requireShopWithCart } from "~/shop/guards.server";
import { readCart } from "~/shop/priced-cart.server";
import { toGroupLine } from "~/v5/contract/group";
import type { CartActionResult } from "../cart/action.server";

/** The cart's lines become the host's. The cart keeps them too, in case the group lapses. */
export async function startGroupAction(args: ActionFunctionArgs): Promise<CartActionResult> {
  const { context } = args;
  const { t, visitor } = context;
  const shop = await requireShopWithCart(args);
  const { venue, way, timing, paths } = shop;
  if (shop.group) return seeOther(paths.group);
  // Lines that have been ordered already must not be ordered again with the group's.
  await requireNoOrderYet(context, shop);
  await requireNoLostOrder(context, shop);
  try {
    const type = GROUP_TYPES.find((each) => each === way);
    if (!type || !venue.takesGroups)
      throw new Invalid([{ message: t("refusal.type_not_offered") }]);
    const memory = visitor.at(venue);
    const { sellingType: _type, ...joined } = await apiFor(context, venue).parties.startGroup({
      branch_id: venue.branchId,
      selling_types: type,
      name: memory.contactFor(await findAccount(context, venue)).name,
      lines: readCart(context, shop).cart.lines.map(toGroupLine),
      scheduled_at: timing.laterAt ? isoInUtc(timing.laterAt) : null,
      idempotency_key: randomId(),
    });
    await enterGroup(context, venue, { ...joined, branchId: venue.branchId });
    return seeOther(paths.group);
  } catch (error) {
    const message = problemsOf(t, error)
      .map((problem) => problem.message)
      .join(" ");
    return data({ message, problems: [], typed: "" }, 422);
  }
}
