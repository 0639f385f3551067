import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { keepFormWhenOffline } from "~/features/forms/lost-form";
import { useFormAnswer } from "~/features/forms/use-answer";
import { revalidateOnChange, screenMeta } from "~/features/shell/screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { loadPackage, packageAction } from "~/features/wallet/package.server";
import { PackageScreen } from "~/features/wallet/package-screen";

export const handle: Placement = { tab: TAB.profile };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;
export const loader = loadPackage;
export const action = packageAction;
export const clientAction = keepFormWhenOffline;

export default function WalletPackageRoute(): ReactElement {
  return <PackageScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
