import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadPolicies } from "~/features/more/policies.server";
import { PoliciesScreen } from "~/features/more/policies-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.more };
export const meta = screenMeta;
export const loader = loadPolicies;

export default function PoliciesRoute(): ReactElement {
  return <PoliciesScreen view={useLoaderData<typeof loader>()} />;
}
