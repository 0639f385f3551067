import type { ActionFunctionArgs } from "@remix-run/cloudflare";
import { useActionData, useLoaderData, useNavigate } from "@remix-run/react";
import type { ReactElement } from "react";
import { type CartActionResult, cartAction, type RefusedEdit } from "~/features/cart/action.server";
import { loadItem } from "~/features/item/item.server";
import { ItemDetails } from "~/features/item/item-details";
import { type Placement, TAB } from "~/features/shell/tabs";
import { screenMeta } from "~/kit/screen";
import { placeInMenu } from "~/shop/paging.server";
import { BackLink } from "~/ui/back-link";
import { useTranslate } from "~/ui/messages";

export const handle: Placement = { tab: TAB.menu };
export const meta = screenMeta;
export const loader = loadItem;

export function action(args: ActionFunctionArgs): Promise<CartActionResult> {
  return cartAction(args, (shop, { item }) => (item ? placeInMenu(shop, item) : shop.paths.menu));
}

export default function ItemRoute(): ReactElement {
  const t = useTranslate();
  const view = useLoaderData<typeof loader>();
  const navigate = useNavigate();
  return (
    <div className="item-page">
      <BackLink
        to={view.returnTo}
        label={t(view.editing ? "common.backToCart" : "common.backToMenu")}
      />
      <ItemDetails
        heading="h1"
        view={view}
        refused={useActionData<RefusedEdit>()}
        onAccepted={() => navigate(view.returnTo, { replace: view.editing !== undefined })}
      />
    </div>
  );
}
