import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import type { RefusedEdit } from "~/features/cart/action.server";
import { listingAction } from "~/features/menu/listing-action.server";
import { loadSearch } from "~/features/search/search.server";
import { SearchScreen } from "~/features/search/search-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { revalidateOnChange, screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.menu };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;
export const loader = loadSearch;
export const action = listingAction;

export default function SearchRoute(): ReactElement {
  return (
    <SearchScreen
      search={useLoaderData<typeof loader>()}
      refusal={useActionData<RefusedEdit>()?.message}
    />
  );
}
