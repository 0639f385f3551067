import { type ActionFunctionArgs, data } from "@remix-run/cloudflare";
import { readForm } from "~/edge/forms";
import { checkedReturnAddress } from "~/edge/parameters";
import { seeOther } from "~/edge/responses";
import { encodeFields } from "~/kit/lost-form";
import { applyCoupon } from "~/ordering/coupon.server";
import { dropEmptiedCart } from "~/ordering/save-cart.server";
import { requireShopWithCart } from "~/shop/guards.server";
import type { Shop } from "~/shop/shop.server";
import { leaveTable } from "~/shop/table.server";
import {
  type EditRefusal,
  type EditResult,
  editCart,
  refusalIfGroupEnded,
} from "./edit-cart.server";

export interface RefusedEdit extends EditRefusal {
  /** All that the form held, URL-encoded, to fill it in again. */
  readonly typed: string;
}

export type CartActionResult = Response | ReturnType<typeof data<RefusedEdit>>;

/** Answers a plain cart form: back to where the customer was, or the same page with the reason. */
export async function cartAction(
  args: ActionFunctionArgs,
  placeAfter: (shop: Shop, edited: EditResult, form: FormData) => string,
  edit?: FormData,
): Promise<CartActionResult> {
  const { context, request } = args;
  const shop = await requireShopWithCart(args);
  const form = edit ?? (await readForm(request));
  const { refusal, ...edited } =
    refusalIfGroupEnded(context, shop) ??
    (await editChoices(args, shop, form)) ??
    (await editCart(context, shop, form));
  await dropEmptiedCart(context, shop);
  if (!refusal) {
    return seeOther(
      checkedReturnAddress(form.get("returnTo"), request, placeAfter(shop, edited, form)),
    );
  }
  return data({ ...refusal, typed: encodeFields(form) }, 422);
}

/** Nothing, if the form is not about the coupon or the table. */
async function editChoices(
  { context }: ActionFunctionArgs,
  { venue }: Shop,
  form: FormData,
): Promise<EditResult | undefined> {
  const intent = form.get("intent");
  if (intent === "remove-coupon") {
    context.visitor.at(venue).choices.change({ coupon: undefined });
    return {};
  }
  if (intent === "leave-table") {
    leaveTable(context, venue);
    return {};
  }
  if (intent !== "apply-coupon") return undefined;
  const result = await applyCoupon(context, venue, String(form.get("coupon") ?? ""));
  return result === "applied"
    ? {}
    : { refusal: { message: context.t(`coupon.${result}`), problems: [] } };
}
