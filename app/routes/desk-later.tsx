import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { deskAction } from "~/features/desk/action.server";
import { DeskError } from "~/features/desk/desk-error";
import { DayListScreen } from "~/features/desk/list-screens";
import { loadLater } from "~/features/desk/lists.server";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";

export const loader = loadLater;
export const action = deskAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;
export const ErrorBoundary = DeskError;

export default function DeskLaterRoute(): ReactElement {
  return <DayListScreen view={useLoaderData<typeof loader>()} />;
}
