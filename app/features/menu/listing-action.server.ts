import type { ActionFunctionArgs } from "@remix-run/cloudflare";
import { readForm } from "~/edge/forms";
import { itemAnchor } from "~/kit/paths";
import type { CartActionResult } from "../cart/action.server";
import { cartAction } from "../cart/action.server";
import { changeFilter } from "./filters.server";

const FILTER_INTENTS = ["set-filter", "clear-filter", "search"];

/** The action of a page of cards. A cart form may name its own anchor, in place of the item's. */
export async function listingAction(args: ActionFunctionArgs): Promise<CartActionResult> {
  const { context, request } = args;
  const sent = await readForm(request.clone());
  if (FILTER_INTENTS.includes(String(sent.get("intent")))) return changeFilter(context, sent);
  const { pathname, search } = new URL(request.url);
  return cartAction(args, (_shop, { item }, form) => {
    const anchor = form.get("anchor") ?? (item && itemAnchor(item.id));
    return pathname + search + (anchor ? `#${encodeURIComponent(String(anchor))}` : "");
  });
}
