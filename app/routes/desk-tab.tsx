import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { DeskError } from "~/features/desk/desk-error";
import { tabAction } from "~/features/desk/tab-action.server";
import { DeskTabScreen } from "~/features/desk/tab-screen";
import { loadDeskTab } from "~/features/desk/tables.server";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";

export const loader = loadDeskTab;
export const action = tabAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;
export const ErrorBoundary = DeskError;

export default function DeskTabRoute(): ReactElement {
  return <DeskTabScreen view={useLoaderData<typeof loader>()} />;
}
