import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadTime, type TimeAnswer, timeAction } from "~/features/schedule/time-page.server";
import { TimeScreen } from "~/features/schedule/time-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { typedIn, useAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline, type LostForm } from "~/kit/lost-form";
import { revalidateOnChange, screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.menu };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;
export const loader = loadTime;
export const action = timeAction;
export const clientAction = keepFormWhenOffline;

const asRefused = (problem: string, { fields }: LostForm): TimeAnswer => ({
  problem,
  typed: typedIn(fields),
});

export default function TimeRoute(): ReactElement {
  return <TimeScreen view={useLoaderData<typeof loader>()} answer={useAnswer(asRefused)} />;
}
