import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { checkoutAction } from "~/features/checkout/action.server";
import { type CheckoutView, checkoutView } from "~/features/checkout/checkout.server";
import { CheckoutScreen } from "~/features/checkout/checkout-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { ifAnswered } from "~/kit/api-errors.server";
import { asFormAnswer, useAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline } from "~/kit/lost-form";
import { revalidateOnChange, screenMeta } from "~/kit/screen";
import { requireCanCheckout, requireOwnCheckoutPage } from "~/ordering/guards.server";
import { requireNoLostOrder, requireNoOrderYet } from "~/ordering/lost-order.server";
import { requireShopWithCart } from "~/shop/guards.server";
import { tabAt } from "~/shop/tab.server";
import { useTranslate } from "~/ui/messages";

export const handle: Placement = { tab: TAB.cart };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;

export async function loader(args: LoaderFunctionArgs): Promise<CheckoutView> {
  const shop = await requireShopWithCart(args);
  await ifAnswered(tabAt(args.context, shop.venue));
  requireOwnCheckoutPage(args.context, shop);
  await requireNoOrderYet(args.context, shop);
  await requireNoLostOrder(args.context, shop);
  const cart = requireCanCheckout(args.context, shop);
  return checkoutView(args.context, shop, cart);
}

export const action = checkoutAction;
export const clientAction = keepFormWhenOffline;

export default function CheckoutRoute(): ReactElement {
  const answer = useAnswer(asFormAnswer, useTranslate()("checkout.connectionLost"));
  return <CheckoutScreen checkout={useLoaderData<typeof loader>()} answer={answer} />;
}
