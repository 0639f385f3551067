import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { desksAction, loadDesks } from "~/features/owner/desks.server";
import { DesksScreen } from "~/features/owner/desks-screen";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";
import { screenMeta } from "~/kit/screen";

export const meta = screenMeta;
export const loader = loadDesks;
export const action = desksAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;

export default function OwnerDesksRoute(): ReactElement {
  return <DesksScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
