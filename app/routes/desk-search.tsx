import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { deskAction } from "~/features/desk/action.server";
import { DeskError } from "~/features/desk/desk-error";
import { FoundScreen } from "~/features/desk/list-screens";
import { loadFound } from "~/features/desk/lists.server";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";

export const loader = loadFound;
export const action = deskAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;
export const ErrorBoundary = DeskError;

export default function DeskSearchRoute(): ReactElement {
  return <FoundScreen view={useLoaderData<typeof loader>()} />;
}
