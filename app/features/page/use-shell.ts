import { useRouteLoaderData } from "@remix-run/react";
import type { Shell, VenueFrame } from "../shell/shell.server";

export const SHELL_ROUTE = "routes/shell";

export function useShell(): Shell | undefined {
  return useRouteLoaderData(SHELL_ROUTE) as Shell | undefined;
}

/** For screens whose guard has already required a venue. */
export function useVenue(): VenueFrame {
  const venue = useShell()?.venue;
  if (!venue) throw new Error("This screen needs a venue");
  return venue;
}
