import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadOwnerHome } from "~/features/owner/home.server";
import { OwnerHomeScreen } from "~/features/owner/home-screen";
import { screenMeta } from "~/kit/screen";

export const meta = screenMeta;
export const loader = loadOwnerHome;

export default function OwnerHomeRoute(): ReactElement {
  return <OwnerHomeScreen view={useLoaderData<typeof loader>()} />;
}
