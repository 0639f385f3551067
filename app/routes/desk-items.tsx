import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { deskAction } from "~/features/desk/action.server";
import { DeskError } from "~/features/desk/desk-error";
import { loadStock } from "~/features/desk/stock.server";
import { StockScreen } from "~/features/desk/stock-screen";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";

export const shouldRevalidate = revalidateUnlessLost;
export const loader = loadStock;
export const action = deskAction;
export const clientAction = keepFormWhenOffline;
export const ErrorBoundary = DeskError;

export default function DeskItemsRoute(): ReactElement {
  return <StockScreen view={useLoaderData<typeof loader>()} />;
}
