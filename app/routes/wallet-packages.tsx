import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { type Placement, TAB } from "~/features/shell/tabs";
import { loadWallet } from "~/features/wallet/wallet.server";
import { PackagesScreen } from "~/features/wallet/wallet-screens";
import { screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.profile };
export const meta = screenMeta;
export const loader = loadWallet;

export default function WalletPackagesRoute(): ReactElement {
  return <PackagesScreen view={useLoaderData<typeof loader>()} />;
}
