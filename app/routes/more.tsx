import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadMore } from "~/features/more/more.server";
import { MoreScreen } from "~/features/more/more-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.more };
export const meta = screenMeta;
export const loader = loadMore;

export default function MoreRoute(): ReactElement {
  return <MoreScreen view={useLoaderData<typeof loader>()} />;
}
