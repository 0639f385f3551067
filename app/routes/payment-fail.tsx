import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { keepFormWhenOffline } from "~/features/forms/lost-form";
import { useFormAnswer } from "~/features/forms/use-answer";
import { loadRetry, retryAction } from "~/features/payment/retry.server";
import { RetryScreen } from "~/features/payment/retry-screen";
import { revalidateOnChange, screenMeta } from "~/features/shell/screen";
import { type Placement, TAB } from "~/features/shell/tabs";

export const handle: Placement = { tab: TAB.cart };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;
export const loader = loadRetry;
export const action = retryAction;
export const clientAction = keepFormWhenOffline;

export default function PaymentFailRoute(): ReactElement {
  return <RetryScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
