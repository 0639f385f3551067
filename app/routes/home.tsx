import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadHome } from "~/features/home/home.server";
import { HomeScreen } from "~/features/home/home-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.home };
export const meta = screenMeta;
export const loader = loadHome;

export default function HomeRoute(): ReactElement {
  return <HomeScreen home={useLoaderData<typeof loader>()} />;
}
