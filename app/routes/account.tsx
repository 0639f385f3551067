import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { accountAction, loadAccount } from "~/features/account/account.server";
import { AccountScreen } from "~/features/account/account-screen";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/features/forms/lost-form";
import { useFormAnswer } from "~/features/forms/use-answer";
import { screenMeta } from "~/features/shell/screen";
import { type Placement, TAB } from "~/features/shell/tabs";

export const handle: Placement = { tab: TAB.profile };
export const meta = screenMeta;
export const loader = loadAccount;
export const action = accountAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;

export default function AccountRoute(): ReactElement {
  return <AccountScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
