import { useLocation } from "@remix-run/react";
import { useEffect } from "react";
import type { TrackedEvent } from "~/domain/tracking";
import { useShell } from "../page/use-shell";

/** Hands steps to the venue's trackers. Their code is fetched only after consent, once the page is hydrated. */
export function useSteps(events: readonly (TrackedEvent | undefined)[]): void {
  const scripts = useShell()?.venue?.tracking?.scripts;
  const { pathname } = useLocation();
  useEffect(() => {
    if (!scripts?.length) return;
    // A blocker may refuse the file, and the page must not mind.
    import("./scripts").then(
      ({ report }) => report(scripts, pathname, events),
      () => undefined,
    );
  });
}
