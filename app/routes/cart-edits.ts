import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import { LIMITS } from "~/domain/limits";
import { readForm } from "~/edge/forms";
import { errorScreen, seeOther } from "~/edge/responses";
import { editCart, editIdOf, refusalIfGroupEnded } from "~/features/cart/edit-cart.server";
import type { EditsAnswer } from "~/features/cart/queue/types";
import { cartView } from "~/features/cart/view.server";
import { namesIn } from "~/features/menu/filters.server";
import { dropEmptiedCart } from "~/ordering/save-cart.server";
import { filterAt } from "~/shop/filter.server";
import { requireShopWithCart } from "~/shop/guards.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  return seeOther((await requireShopWithCart(args)).paths.cart);
}

/** Several cart forms in one request, each URL-encoded in an `edit` field and applied in turn. */
export async function action(args: ActionFunctionArgs): Promise<Response> {
  const { context, request } = args;
  const shop = await requireShopWithCart(args);
  const edits = (await readForm(request)).getAll("edit");
  if (edits.length > LIMITS.cartLines) throw errorScreen(413);

  const forms = edits.map((edit) => formFrom(String(edit)));
  const { lastEditId } = shop.group?.current.self ?? context.visitor.at(shop.venue).cart ?? {};
  const applied = lastEditId ? forms.map(editIdOf).indexOf(lastEditId) + 1 : 0;
  const ending = refusalIfGroupEnded(context, shop);
  const results = ending ? [ending] : [];
  for (const form of ending ? [] : forms.slice(applied))
    results.push(await editCart(context, shop, form));
  await dropEmptiedCart(context, shop);
  const answer: EditsAnswer = {
    // A group's host may have changed its way to order under the page that asked.
    cart: {
      ...cartView(context, shop),
      ...(shop.group && { editsPath: context.pageUrl.pathname }),
    },
    refusal: results.find(({ refusal }) => refusal)?.refusal?.message,
    filter: namesIn(filterAt(context, shop)).join(" "),
    events: results.flatMap(({ event }) => event ?? []),
  };
  return Response.json(answer);
}

function formFrom(encoded: string): FormData {
  const form = new FormData();
  for (const [name, value] of new URLSearchParams(encoded)) form.append(name, value);
  return form;
}
