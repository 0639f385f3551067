import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { reserveAction } from "~/features/reservation/reserve-action.server";
import { loadReserve } from "~/features/reservation/reserve-page.server";
import { ReserveScreen } from "~/features/reservation/reserve-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline } from "~/kit/lost-form";
import { revalidateOnChange, screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.home };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;
export const loader = loadReserve;
export const action = reserveAction;
export const clientAction = keepFormWhenOffline;

export default function ReserveRoute(): ReactElement {
  return <ReserveScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
