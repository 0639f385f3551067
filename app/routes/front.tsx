import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { type HomeView, loadHome } from "~/features/home/home.server";
import { HomeScreen } from "~/features/home/home-screen";
import { type LandingView, loadLanding } from "~/features/landing/landing.server";
import { LandingScreen } from "~/features/landing/landing-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.home };
export const meta = screenMeta;

/** On a venue's own domain, `/` is that venue's home. */
export function loader(args: LoaderFunctionArgs): Promise<HomeView | LandingView> {
  return args.context.domainOwner ? loadHome(args) : loadLanding(args);
}

export default function FrontRoute(): ReactElement {
  const view = useLoaderData<typeof loader>();
  return "demos" in view ? <LandingScreen landing={view} /> : <HomeScreen home={view} />;
}
