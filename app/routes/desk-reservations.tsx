import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { deskAction } from "~/features/desk/action.server";
import { DeskError } from "~/features/desk/desk-error";
import { DayListScreen } from "~/features/desk/list-screens";
import { loadReservations } from "~/features/desk/lists.server";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";

export const loader = loadReservations;
export const action = deskAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;
export const ErrorBoundary = DeskError;

export default function DeskReservationsRoute(): ReactElement {
  return <DayListScreen view={useLoaderData<typeof loader>()} />;
}
