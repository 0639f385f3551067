import { GROUP_TYPES } from "~/domain/group";
import type { RequestContext } from "~/edge/context";
import { replaceWith } from "~/edge/responses";
import { ifAnswered } from "~/kit/api-errors.server";
import { pageTitle, type Screen } from "~/kit/screen";
import { typeChoice } from "~/kit/type-names.server";
import { hasFastCheckout } from "~/ordering/guards.server";
import { accountAt } from "~/shop/account.server";
import { readCart } from "~/shop/priced-cart.server";
import type { Shop } from "~/shop/shop.server";
import { tabAt } from "~/shop/tab.server";
import { trackCheckout } from "~/shop/tracking.server";
import { type OrderFormView, orderFormView } from "../checkout/checkout.server";
import { type LiveOrder, liveOrders, tabRow } from "../order/live-orders.server";
import type { PlanLink } from "../plan/plan-bar";
import { planLinksOf } from "../plan/plan-links.server";
import { type Suggestion, suggestionsFor } from "./suggestions.server";

/** The cart itself comes with the shell, since every screen shows some of it. */
export interface CartPage extends Screen {
  readonly typeName: string;
  readonly planLinks: readonly PlanLink[];
  readonly suggestions: readonly Suggestion[];
  readonly form: OrderFormView | undefined;
  readonly takesGroup: boolean;
  /** The way to the table's bill, and to an order of this cart that waits for its payment. */
  readonly liveOrders: readonly LiveOrder[];
}

export async function cartPage(context: RequestContext, shop: Shop): Promise<CartPage> {
  const { t } = context;
  const { venue, way, paths } = shop;
  if (shop.group) throw replaceWith(paths.group + context.pageUrl.search);
  const tab = way === "dinein" ? await ifAnswered(tabAt(context, venue)) : undefined;
  // A table with a tab is ordering together already.
  const takesGroup = venue.takesGroups && GROUP_TYPES.some((type) => type === way) && !tab?.isOpen;
  const { cart, orders } = context.visitor.at(venue);
  const wasOrdered = cart && orders.get().some(({ cartId }) => cartId === cart.id);
  const page = {
    takesGroup,
    liveOrders: await (wasOrdered ? liveOrders : tabRow)(context, venue),
    title: pageTitle(t("cart.title"), venue.name),
    typeName: typeChoice(t, venue, way).name,
    suggestions: suggestionsFor(context, shop),
  };
  if (!hasFastCheckout(context, shop)) {
    const planLinks = await planLinksOf(context, shop, paths.cart);
    return { ...page, planLinks, form: undefined };
  }
  const priced = readCart(context, shop);
  const form = await orderFormView(context, shop, priced.cart, await accountAt(context, venue));
  return {
    ...page,
    planLinks: [],
    form,
    event: trackCheckout(context, venue, priced),
  };
}
