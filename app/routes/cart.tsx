import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { readForm } from "~/edge/forms";
import { type CartActionResult, cartAction, type RefusedEdit } from "~/features/cart/action.server";
import { type CartPage, cartPage } from "~/features/cart-page/cart-page.server";
import { CartScreen } from "~/features/cart-page/cart-screen";
import { FastOrderButton, FastOrderForm } from "~/features/cart-page/fast-checkout";
import { checkoutAction, keepOrderForm } from "~/features/checkout/action.server";
import { startGroupAction } from "~/features/group/start.server";
import { type Placement, TAB } from "~/features/shell/tabs";
import type { FormAnswer } from "~/kit/form-answer";
import { asFormAnswer, useAnswer } from "~/kit/form-answer";
import type { FormResult } from "~/kit/forms.server";
import { encodeFields, keepFormWhenOffline, type LostForm } from "~/kit/lost-form";
import { revalidateOnChange, screenMeta } from "~/kit/screen";
import { requireShopWithCart } from "~/shop/guards.server";
import { useTranslate } from "~/ui/messages";

export const handle: Placement = { tab: TAB.cart };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;

export async function loader(args: LoaderFunctionArgs): Promise<CartPage> {
  return cartPage(args.context, await requireShopWithCart(args));
}

export async function action(args: ActionFunctionArgs): Promise<CartActionResult | FormResult> {
  const form = await readForm(args.request.clone());
  if (form.get("intent") === "start-group") return startGroupAction(args);
  const edit = form.has("seen") ? lineEditIn(args.request, form) : undefined;
  if (edit) await keepOrderForm(args, form);
  else if (form.has("seen") || form.get("intent") === "place-order") return checkoutAction(args);
  const placeAfter: Parameters<typeof cartAction>[1] = (shop, { line }) => {
    const anchor = form.has("coupon") ? "#coupon" : line && `#line-${line}`;
    return shop.paths.cart + (anchor || "");
  };
  return cartAction(args, placeAfter, edit);
}

/** Without JavaScript, a line's buttons send the order form, and name the line in the address. */
function lineEditIn(request: Request, form: FormData): FormData | undefined {
  const intent = form.get("intent");
  if (intent !== "set-count" && intent !== "remove") return undefined;
  const query = new URL(request.url).searchParams;
  const edit = new FormData();
  edit.set("intent", intent);
  for (const name of ["line", "count"]) edit.set(name, query.get(name) ?? "");
  return edit;
}

export const clientAction = keepFormWhenOffline;

const asRefused = (message: string, lost: LostForm): RefusedEdit | FormAnswer =>
  lost.fields.has("seen")
    ? asFormAnswer(message, lost)
    : { message, problems: [], typed: encodeFields(lost.fields) };

export default function CartRoute(): ReactElement {
  const { typeName, planLinks, suggestions, form, takesGroup, liveOrders } =
    useLoaderData<typeof loader>();
  const t = useTranslate();
  const result = useAnswer(asRefused, t(form ? "checkout.connectionLost" : "common.offline"));
  const isAboutCart = result !== undefined && "typed" in result;
  return (
    <CartScreen
      typeName={typeName}
      planLinks={planLinks}
      suggestions={suggestions}
      takesGroup={takesGroup}
      liveOrders={liveOrders}
      refused={isAboutCart ? result : undefined}
      orderForm={form && <FastOrderForm view={form} answer={isAboutCart ? undefined : result} />}
      orderButton={form && <FastOrderButton view={form} />}
    />
  );
}
