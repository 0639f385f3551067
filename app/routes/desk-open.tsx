import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadOpen, openAction } from "~/features/desk/open.server";
import { OpenScreen } from "~/features/desk/open-screen";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";
import { screenMeta } from "~/kit/screen";

export const meta = screenMeta;
export const loader = loadOpen;
export const action = openAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;

export default function DeskOpenRoute(): ReactElement {
  return <OpenScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
