import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { type Placement, TAB } from "~/features/shell/tabs";
import { loadPay, payAction } from "~/features/tab/pay.server";
import { PayScreen } from "~/features/tab/pay-screen";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";
import { screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.cart };
export const meta = screenMeta;
export const loader = loadPay;
export const action = payAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;

export default function BillPayRoute(): ReactElement {
  return <PayScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
