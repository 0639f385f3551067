import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { deskOrderAction, loadDeskOrder } from "~/features/desk/amend.server";
import { DeskOrderScreen } from "~/features/desk/amend-screen";
import { DeskError } from "~/features/desk/desk-error";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";

export const loader = loadDeskOrder;
export const action = deskOrderAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;
export const ErrorBoundary = DeskError;

export default function DeskOrderRoute(): ReactElement {
  return <DeskOrderScreen view={useLoaderData<typeof loader>()} />;
}
