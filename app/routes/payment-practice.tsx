import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadPractice, practiceAction } from "~/features/payment/practice.server";
import { PracticeScreen } from "~/features/payment/practice-screen";
import type { Placement } from "~/features/shell/tabs";
import { screenMeta } from "~/kit/screen";

export const handle: Placement = { layout: "general" };
export const meta = screenMeta;
export const loader = loadPractice;
export const action = practiceAction;

export default function PaymentPracticeRoute(): ReactElement {
  return <PracticeScreen view={useLoaderData<typeof loader>()} />;
}
