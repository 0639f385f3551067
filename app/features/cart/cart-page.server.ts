import type { RequestContext } from "~/edge/context";
import { accountAt } from "../auth/guards.server";
import { hasFastCheckout } from "../checkout/guards.server";
import { type OrderFormView, orderFormView } from "../checkout/order-form.server";
import type { PlanLink } from "../plan/plan-bar";
import { planLinksOf } from "../plan/plan-links.server";
import { pageTitle, type Screen } from "../shell/screen";
import { trackCheckout } from "../tracking/steps.server";
import type { Shop } from "../venue/shop.server";
import { typeChoice } from "../venue/type-names.server";
import { readCart } from "./priced-cart.server";

/** The cart itself comes with the shell, since every screen shows some of it. */
export interface CartPage extends Screen {
  readonly typeName: string;
  readonly planLinks: readonly PlanLink[];
  readonly form: OrderFormView | undefined;
}

export async function cartPage(context: RequestContext, shop: Shop): Promise<CartPage> {
  const { t } = context;
  const { venue, way, paths } = shop;
  const page = {
    title: pageTitle(t("cart.title"), venue.name),
    typeName: typeChoice(t, venue, way).name,
  };
  if (!hasFastCheckout(shop)) {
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
