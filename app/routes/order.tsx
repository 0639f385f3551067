import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadOrder } from "~/features/order/order.server";
import { orderAction } from "~/features/order/order-action.server";
import { OrderScreen } from "~/features/order/order-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";
import { screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.profile };
export const meta = screenMeta;
export const loader = loadOrder;
export const action = orderAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;

export default function OrderRoute(): ReactElement {
  return <OrderScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
