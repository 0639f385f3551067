import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadTime, timeAction } from "~/features/schedule/time-page.server";
import { TimeScreen } from "~/features/schedule/time-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline } from "~/kit/lost-form";
import { revalidateOnChange, screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.menu };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;
export const loader = loadTime;
export const action = timeAction;
export const clientAction = keepFormWhenOffline;

export default function TimeRoute(): ReactElement {
  return <TimeScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
