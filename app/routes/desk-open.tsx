import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadOpen, openAction } from "~/features/desk/open.server";
import { OpenScreen } from "~/features/desk/open-screen";
import type { FormAnswer } from "~/features/forms/answer";
import { screenMeta } from "~/features/shell/screen";

export const meta = screenMeta;
export const loader = loadOpen;
export const action = openAction;

export default function DeskOpenRoute(): ReactElement {
  return <OpenScreen view={useLoaderData<typeof loader>()} answer={useActionData<FormAnswer>()} />;
}
