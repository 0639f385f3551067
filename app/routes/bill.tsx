import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { type Placement, TAB } from "~/features/shell/tabs";
import { loadBill } from "~/features/tab/bill.server";
import { billAction } from "~/features/tab/bill-action.server";
import { BillScreen } from "~/features/tab/bill-screen";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";
import { screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.cart };
export const meta = screenMeta;
export const loader = loadBill;
export const action = billAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;

export default function BillRoute(): ReactElement {
  return <BillScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
