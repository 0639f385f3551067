import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadBranches } from "~/features/branches/branches.server";
import { BranchesScreen } from "~/features/branches/branches-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.more };
export const meta = screenMeta;
export const loader = loadBranches;

export default function BranchesRoute(): ReactElement {
  return <BranchesScreen view={useLoaderData<typeof loader>()} />;
}
