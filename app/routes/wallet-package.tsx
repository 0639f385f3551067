import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { type Placement, TAB } from "~/features/shell/tabs";
import { loadPackage, packageAction } from "~/features/wallet/package.server";
import { PackageScreen } from "~/features/wallet/package-screen";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline } from "~/kit/lost-form";
import { revalidateOnChange, screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.profile };
export const meta = screenMeta;
export const shouldRevalidate = revalidateOnChange;
export const loader = loadPackage;
export const action = packageAction;
export const clientAction = keepFormWhenOffline;

export default function WalletPackageRoute(): ReactElement {
  return <PackageScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
