import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadHistory, restoreAction } from "~/features/owner/history.server";
import { HistoryScreen } from "~/features/owner/history-screen";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";
import { screenMeta } from "~/kit/screen";

export const meta = screenMeta;
export const loader = loadHistory;
export const action = restoreAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;

export default function OwnerHistoryRoute(): ReactElement {
  return <HistoryScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
