import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadHistory } from "~/features/order/history.server";
import { HistoryScreen } from "~/features/order/history-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.profile };
export const meta = screenMeta;
export const loader = loadHistory;

export default function OrderHistoryRoute(): ReactElement {
  return <HistoryScreen view={useLoaderData<typeof loader>()} />;
}
