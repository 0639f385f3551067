import { type ActionFunctionArgs, data } from "@remix-run/cloudflare";
import { readForm } from "~/edge/forms";
import { seeOther } from "~/edge/responses";
import { checkedReturnAddress } from "~/edge/return-address";
import { applyCoupon } from "../coupon/apply.server";
import { COUPON_COOKIE } from "../coupon/cookie.server";
import { encodeFields } from "../forms/encode-fields";
import { requireShopWithCart } from "../venue/guards.server";
import { itemAnchor } from "../venue/paths";
import type { Shop } from "../venue/shop.server";
import { type EditRefusal, type EditResult, editCart } from "./edit-cart.server";
import { dropEmptiedCart } from "./save-cart.server";

export interface RefusedEdit extends EditRefusal {
  /** All that the form held, URL-encoded, to fill it in again. */
  readonly typed: string;
}

export type CartActionResult = Response | ReturnType<typeof data<RefusedEdit>>;

/** Answers a plain cart form: back to where the customer was, or the same page with the reason. */
export async function cartAction(
  args: ActionFunctionArgs,
  placeAfter: (shop: Shop, edited: EditResult, form: FormData) => string,
): Promise<CartActionResult> {
  const { context, request } = args;
  const shop = await requireShopWithCart(args);
  const form = await readForm(request);
  const { refusal, ...edited } =
    (await editCoupon(args, shop, form)) ?? editCart(context, shop, form);
  await dropEmptiedCart(context, shop);
  if (!refusal) {
    return seeOther(
      checkedReturnAddress(form.get("returnTo"), request, placeAfter(shop, edited, form)),
    );
  }
  return data({ ...refusal, typed: encodeFields(form) }, 422);
}

/** The action of a page of cards. A form may name its own anchor, in place of the item's. */
export async function listingAction(args: ActionFunctionArgs): Promise<CartActionResult> {
  const { pathname, search } = new URL(args.request.url);
  return cartAction(args, (_shop, { item }, form) => {
    const anchor = form.get("anchor") ?? (item && itemAnchor(item.id));
    return pathname + search + (anchor ? `#${encodeURIComponent(String(anchor))}` : "");
  });
}

/** Nothing, if the form is not about a coupon. */
async function editCoupon(
  { context }: ActionFunctionArgs,
  { venue }: Shop,
  form: FormData,
): Promise<EditResult | undefined> {
  const intent = form.get("intent");
  if (intent === "remove-coupon") {
    context.cookies.clear(COUPON_COOKIE);
    return {};
  }
  if (intent !== "apply-coupon") return undefined;
  const result = await applyCoupon(context, venue, String(form.get("coupon") ?? ""));
  return result === "applied"
    ? {}
    : { refusal: { message: context.t(`coupon.${result}`), problems: [] } };
}
