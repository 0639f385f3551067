import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadReset, resetAction } from "~/features/auth/reset.server";
import { ResetScreen } from "~/features/auth/reset-screen";
import { keepFormWhenOffline } from "~/features/forms/lost-form";
import { useFormAnswer } from "~/features/forms/use-answer";
import { revalidateOnChange, screenMeta } from "~/features/shell/screen";
import { type Placement, TAB } from "~/features/shell/tabs";

export const handle: Placement = { tab: TAB.profile };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;
export const loader = loadReset;
export const action = resetAction;
export const clientAction = keepFormWhenOffline;

export default function ResetPasswordRoute(): ReactElement {
  return <ResetScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
