import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadOrder } from "~/features/order/order.server";
import { ReceiptScreen } from "~/features/order/order-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.profile };
export const meta = screenMeta;
export const loader = loadOrder;

export default function OrderDetailsRoute(): ReactElement {
  return <ReceiptScreen view={useLoaderData<typeof loader>()} />;
}
