import { useMatches, useRouteLoaderData } from "@remix-run/react";
import { useRef } from "react";
import type { Shell, VenueFrame } from "../shell/shell.server";

export const SHELL_ROUTE = "routes/shell";

export function useShell(): Shell | undefined {
  const root = useRouteLoaderData("root") as { shell?: Shell } | undefined;
  return (useRouteLoaderData(SHELL_ROUTE) as Shell | undefined) ?? root?.shell;
}

/** A step that fails loses the shell's data. Its error is still shown in the venue's name and colours. */
export function useLatestShell(): Shell | undefined {
  const shell = useShell();
  const isInShell = useMatches().some(({ id }) => id === SHELL_ROUTE);
  const latest = useRef(shell);
  if (shell || !isInShell) latest.current = shell;
  return latest.current;
}

/** For screens whose guard has already required a venue. */
export function useVenue(): VenueFrame {
  const venue = useShell()?.venue;
  if (!venue) throw new Error("This screen needs a venue");
  return venue;
}
