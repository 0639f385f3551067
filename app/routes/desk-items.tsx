import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { deskAction } from "~/features/desk/action.server";
import { keepDeskWhenOffline } from "~/features/desk/desk-form";
import { DeskError } from "~/features/desk/desk-frame";
import { loadStock } from "~/features/desk/pages.server";
import { StockScreen } from "~/features/desk/stock-screen";
import { revalidateOnChange } from "~/features/shell/screen";

export const shouldRevalidate = revalidateOnChange;
export const loader = loadStock;
export const action = deskAction;
export const clientAction = keepDeskWhenOffline;
export const ErrorBoundary = DeskError;

export default function DeskItemsRoute(): ReactElement {
  return <StockScreen view={useLoaderData<typeof loader>()} />;
}
