import {
  Outlet,
  type ShouldRevalidateFunction,
  useLoaderData,
  useOutletContext,
} from "@remix-run/react";
import type { ReactElement } from "react";
import { ErrorScreen, errorMeta } from "~/features/errors/error-screen";
import { useRelease } from "~/features/page/use-release";
import { DefaultLayout, GeneralLayout } from "~/features/shell/layouts";
import { loadShell, type VenueFrame } from "~/features/shell/shell.server";
import { usePlacement } from "~/features/shell/tabs";
import { revalidateOnChange } from "~/kit/screen";

export const loader = loadShell;
/** What others do in a group changes the frame too: its notices, and which cart it counts. */
export const shouldRevalidate: ShouldRevalidateFunction = (args) =>
  revalidateOnChange(args) || (!args.formMethod && args.nextUrl.pathname.endsWith("/group"));
export const meta = errorMeta;

export default function ShellRoute(): ReactElement {
  const { venue, buildId } = useLoaderData<typeof loader>();
  useRelease(buildId);
  return usePlacement().layout !== "general" && venue ? (
    <DefaultLayout venue={venue}>
      <Outlet />
    </DefaultLayout>
  ) : (
    <GeneralLayout venue={venue}>
      <Outlet />
    </GeneralLayout>
  );
}

export function ErrorBoundary(): ReactElement {
  return (
    <GeneralLayout venue={useOutletContext<VenueFrame | undefined>()}>
      <ErrorScreen />
    </GeneralLayout>
  );
}
