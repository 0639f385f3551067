import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadRetry, retryAction } from "~/features/payment/retry.server";
import { RetryScreen } from "~/features/payment/retry-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline } from "~/kit/lost-form";
import { revalidateOnChange, screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.cart };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;
export const loader = loadRetry;
export const action = retryAction;
export const clientAction = keepFormWhenOffline;

export default function PaymentFailRoute(): ReactElement {
  return <RetryScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
