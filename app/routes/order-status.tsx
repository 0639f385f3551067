import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/features/forms/lost-form";
import { useFormAnswer } from "~/features/forms/use-answer";
import { loadOrder } from "~/features/order/order.server";
import { orderAction } from "~/features/order/order-action.server";
import { StatusScreen } from "~/features/order/order-screen";
import { screenMeta } from "~/features/shell/screen";
import { type Placement, TAB } from "~/features/shell/tabs";

export const handle: Placement = { tab: TAB.profile };
export const meta = screenMeta;
export const loader = loadOrder;
export const action = orderAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;

export default function OrderStatusRoute(): ReactElement {
  return <StatusScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
