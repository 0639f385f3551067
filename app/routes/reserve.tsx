import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { keepFormWhenOffline } from "~/features/forms/lost-form";
import { useFormAnswer } from "~/features/forms/use-answer";
import { reserveAction } from "~/features/reservation/reserve-action.server";
import { loadReserve } from "~/features/reservation/reserve-page.server";
import { ReserveScreen } from "~/features/reservation/reserve-screen";
import { revalidateOnChange, screenMeta } from "~/features/shell/screen";
import { type Placement, TAB } from "~/features/shell/tabs";

export const handle: Placement = { tab: TAB.home };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;
export const loader = loadReserve;
export const action = reserveAction;
export const clientAction = keepFormWhenOffline;

export default function ReserveRoute(): ReactElement {
  return <ReserveScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
