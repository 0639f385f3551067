import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { checkoutAction } from "~/features/checkout/action.server";
import { type CheckoutView, checkoutView } from "~/features/checkout/checkout.server";
import { CheckoutScreen } from "~/features/checkout/checkout-screen";
import type { OrderResult } from "~/features/checkout/use-order-form";
import { type Placement, TAB } from "~/features/shell/tabs";
import { keepFormWhenOffline } from "~/kit/lost-form";
import { revalidateOnChange, screenMeta } from "~/kit/screen";
import { requireCanCheckout, requireOwnCheckoutPage } from "~/ordering/guards.server";
import { requireNoLostOrder, requireNoOrderYet } from "~/ordering/lost-order.server";
import { requireShopWithCart } from "~/shop/guards.server";

export const handle: Placement = { tab: TAB.cart };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;

export async function loader(args: LoaderFunctionArgs): Promise<CheckoutView> {
  const shop = await requireShopWithCart(args);
  requireOwnCheckoutPage(shop);
  await requireNoOrderYet(args.context, shop);
  await requireNoLostOrder(args.context, shop);
  const cart = requireCanCheckout(args.context, shop);
  return checkoutView(args.context, shop, cart);
}

export const action = checkoutAction;
export const clientAction = keepFormWhenOffline;

export default function CheckoutRoute(): ReactElement {
  const result = useActionData() as OrderResult;
  return <CheckoutScreen checkout={useLoaderData<typeof loader>()} result={result} />;
}
