import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { DeskError } from "~/features/desk/desk-error";
import { tabAction } from "~/features/desk/tab-action.server";
import { loadTables } from "~/features/desk/tables.server";
import { TablesScreen } from "~/features/desk/tables-screen";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";

export const loader = loadTables;
export const action = tabAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;
export const ErrorBoundary = DeskError;

export default function DeskTablesRoute(): ReactElement {
  return <TablesScreen view={useLoaderData<typeof loader>()} />;
}
