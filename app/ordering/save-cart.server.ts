import { type Cart, EMPTY_CART } from "~/domain/cart";
import { isOrdered } from "~/domain/group";
import { isoInUtc } from "~/domain/hours";
import { LIMITS } from "~/domain/limits";
import { formatMoney } from "~/domain/money-format";
import type { RequestContext } from "~/edge/context";
import { randomId } from "~/edge/random-id.server";
import { errorScreen, ignoreRedirect } from "~/edge/responses";
import { ifAnswered } from "~/kit/api-errors.server";
import { refusalProblem } from "~/kit/refusals.server";
import type { JoinedGroup } from "~/shop/group.server";
import type { Shop } from "~/shop/shop.server";
import { ApiOutage, ApiRefusal } from "~/v5/client/failures";
import { searchForLostOrder } from "./lost-order.server";

/** The edit waits for it, and no answer only means that the cart stays. */
const SEARCH_TIMEOUT_MS = 1000;

/** Why a cart was left as it was. */
export interface Unsaved {
  readonly message: string;
  /** The group's host, or another tab, changed these lines first. They have been read again. */
  readonly isOvertaken?: boolean;
}

/** Saves the customer's lines, in the browser or in their group. */
export async function saveCart(
  context: RequestContext,
  shop: Shop,
  cart: Cart,
): Promise<Unsaved | undefined> {
  const { t } = context;
  if (cart.lines.length > LIMITS.cartLines)
    return { message: t("problem.tooManyLines", { limit: LIMITS.cartLines }) };
  if (shop.group) return saveInGroup(context, shop, shop.group, cart);
  return saveInBrowser(context, shop, cart) ? undefined : { message: t("problem.cartFull") };
}

async function saveInGroup(
  context: RequestContext,
  shop: Shop,
  group: JoinedGroup,
  { lines, lastEditId }: Cart,
): Promise<Unsaved | undefined> {
  const { t } = context;
  // The id lets the API tell a call that is sent again from a second edit.
  const editId = lastEditId || randomId().slice(0, 16);
  try {
    await shareTime(shop);
    await group.change((api, member) =>
      api.saveLines(member, lines, group.current.self.revision, editId),
    );
    return undefined;
  } catch (error) {
    if (error instanceof ApiOutage)
      throw errorScreen(503, { message: t("problem.venueUnreachable") });
    if (!(error instanceof ApiRefusal)) throw error;
    const { code, limit = 0 } = error.facts;
    if (code === "not_found") return { message: t("notice.groupEnded") };
    if (code === "line_refused") return { message: t("problem.itemUnavailable") };
    if (code === "over_spending_limit")
      return { message: t("group.overLimit", { amount: formatMoney(limit, shop.money) }) };
    if (code !== "group_changed") return refusalProblem(t, error);
    await ifAnswered(group.reload());
    return { message: t("refusal.outdated"), isOvertaken: true };
  }
}

/** A group's guests are shown the menu of the time that its host has chosen. */
export async function shareTime({ group, timing: { laterAt } }: Shop): Promise<void> {
  if (!group?.current.self.isHost || isOrdered(group.current) || group.current.wantedAt === laterAt)
    return;
  const scheduled_at = laterAt ? isoInUtc(laterAt) : null;
  await group.change((api, host) => api.changeGroup(host, { scheduled_at }));
}

/** False, with the stored cart unchanged, if this one does not fit. */
export function saveInBrowser(context: RequestContext, { venue, way }: Shop, cart: Cart): boolean {
  const memory = context.visitor.at(venue);
  const { id, revision, lastEditId, lines } = cart;
  const place = { branchId: venue.branchId, sellingType: way };
  const isNew = !memory.cart?.lines.length;
  if (isNew && (memory.choices.get().slot?.start ?? context.now) < context.now)
    memory.choices.change({ slot: undefined });
  if (lines.length > 0) return memory.saveCart({ ...cart, ...place, id: id || randomId() });

  // An order whose answer was lost is found by its cart's id, so that stays until `dropEmptiedCart` has looked.
  const mayBeOrdered = id !== "" && !memory.orderOfCart(id);
  if (mayBeOrdered) memory.saveCart({ ...EMPTY_CART, ...place, id, revision, lastEditId });
  else memory.clearCart();
  return true;
}

/** With no cart left, the visitor's pages can come from the page cache again. */
export async function dropEmptiedCart(context: RequestContext, shop: Shop): Promise<void> {
  const memory = context.visitor.at(shop.venue);
  if (memory.cart?.lines.length !== 0 || shop.group) return;
  // A lapsed login would lead to the login page, which an edit has no need of.
  const search = await searchForLostOrder(context, shop, SEARCH_TIMEOUT_MS).catch(ignoreRedirect);
  if (search?.step === "send" || search?.step === "log-in") memory.clearCart();
}
