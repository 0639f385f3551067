import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import type { RefusedEdit } from "~/features/cart/action.server";
import { listingAction } from "~/features/menu/listing-action.server";
import { type MenuView, menuView } from "~/features/menu/menu.server";
import { MenuScreen } from "~/features/menu/menu-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { revalidateOnChange, screenMeta } from "~/kit/screen";
import { requireShop } from "~/shop/guards.server";

export const handle: Placement = { tab: TAB.menu };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;

export async function loader(args: LoaderFunctionArgs): Promise<MenuView> {
  const shop = await requireShop(args);
  args.context.page.markPublic();
  return menuView(args, shop);
}

export const action = listingAction;

export default function MenuRoute(): ReactElement {
  return (
    <MenuScreen
      menu={useLoaderData<typeof loader>()}
      refusal={useActionData<RefusedEdit>()?.message}
    />
  );
}
