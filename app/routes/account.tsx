import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { accountAction, loadAccount } from "~/features/account/account.server";
import { AccountScreen } from "~/features/account/account-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";
import { screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.profile };
export const meta = screenMeta;
export const loader = loadAccount;
export const action = accountAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;

export default function AccountRoute(): ReactElement {
  return <AccountScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
