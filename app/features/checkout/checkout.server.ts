import type { RequestContext } from "~/edge/context";
import { accountAt, requireName } from "../auth/guards.server";
import { sessionAt } from "../auth/session.server";
import type { LeftOut, PricedCart } from "../cart/priced-cart.server";
import { couponView } from "../cart/view.server";
import type { BillView } from "../order/bill";
import { billView } from "../order/bill.server";
import type { PlanLink } from "../plan/plan-bar";
import { planLinksOf } from "../plan/plan-links.server";
import { pageTitle, type Screen } from "../shell/screen";
import { trackCheckout } from "../tracking/steps.server";
import type { Shop } from "../venue/shop.server";
import { typeChoice } from "../venue/type-names.server";
import { type OrderFormView, orderFormView } from "./order-form.server";
import { quoteCart } from "./quote.server";
import { seenOf, writeSeen } from "./seen.server";
import { walletShare } from "./wallet-share";

export interface CheckoutView extends Screen {
  readonly where: string;
  readonly planLinks: readonly PlanLink[];
  readonly form: OrderFormView;
  readonly total: number;
  readonly bill: BillView;
  readonly seen: string;
  readonly leftOut: LeftOut;
  readonly notices: readonly string[];
}

export async function checkoutView(
  context: RequestContext,
  cached: Shop,
  cart: PricedCart,
): Promise<CheckoutView> {
  const { t } = context;
  const wasLoggedIn = sessionAt(context, cached.venue) !== undefined;
  const account = await accountAt(context, cached.venue);
  requireName(cached.venue, account, cached.paths.checkout);
  const { shop, priced, bill, ...quoted } = await quoteCart(context, cached, cart);
  const notices =
    wasLoggedIn && !account ? [...quoted.notices, t("notice.sessionLost")] : quoted.notices;
  const form = await orderFormView(context, shop, priced.cart, account);
  const { total } = bill.totals;
  const wallet = walletShare(form.wallet, total);
  const { venue } = shop;
  const coupon = couponView(context, shop, priced);
  return {
    title: pageTitle(t("checkout.title"), venue.name),
    where: [typeChoice(t, venue, shop.way).name, venue.branchName].filter(Boolean).join(" · "),
    planLinks: shop.booking ? await planLinksOf(context, shop, shop.paths.checkout) : [],
    event: trackCheckout(context, venue, priced),
    form,
    total,
    bill: billView(context, { ...bill, totals: { ...bill.totals, wallet, due: total - wallet } }),
    seen: writeSeen(seenOf(shop, priced.cart, total)),
    leftOut: priced.leftOut,
    notices: coupon?.isRefused ? [...notices, `${coupon.code} – ${coupon.message}`] : notices,
  };
}
