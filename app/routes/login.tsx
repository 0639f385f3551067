import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadLogin, loginAction } from "~/features/auth/login.server";
import { LoginScreen } from "~/features/auth/login-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline } from "~/kit/lost-form";
import { revalidateOnChange, screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.profile };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;
export const loader = loadLogin;
export const action = loginAction;
export const clientAction = keepFormWhenOffline;

export default function LoginRoute(): ReactElement {
  return <LoginScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
