import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadReset, resetAction } from "~/features/auth/reset.server";
import { ResetScreen } from "~/features/auth/reset-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline } from "~/kit/lost-form";
import { revalidateOnChange, screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.profile };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;
export const loader = loadReset;
export const action = resetAction;
export const clientAction = keepFormWhenOffline;

export default function ResetPasswordRoute(): ReactElement {
  return <ResetScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
