import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { listAction, loadList } from "~/features/owner/lists/list.server";
import { ListScreen } from "~/features/owner/lists/list-screen";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";
import { screenMeta } from "~/kit/screen";

export const meta = screenMeta;
export const loader = loadList;
export const action = listAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;

export default function OwnerListRoute(): ReactElement {
  return <ListScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
