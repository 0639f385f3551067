import { createPath, useLocation, useNavigation } from "@remix-run/react";
import { useEffect } from "react";
import { isDeskPath } from "~/kit/paths";
import { useShell } from "../page/use-shell";
import type { PageReport } from "./protocol";

const LONGEST_WAIT_MS = 6000;

/** A browser may lack service workers, or bar this site from storage. The page needs neither. */
function report(message: PageReport): void {
  const { serviceWorker } = navigator;
  // Registering may wait for the network, and the report may be that there is none.
  if (serviceWorker?.controller) serviceWorker.controller.postMessage(message);
  else
    serviceWorker
      ?.register("/service-worker.js")
      .then(({ installing, active }) => (installing ?? active)?.postMessage(message))
      .catch(() => undefined);
}

/**
 * Has the service worker save each menu that is read, and open one that a link cannot reach. It runs
 * once the page has hydrated, so that it takes nothing from the first paint.
 */
export function useSavedMenus(language: string): void {
  const here = createPath(useLocation());
  const { location: next, formMethod } = useNavigation();
  const headingFor = next && !formMethod && createPath(next);
  const darkMode = useShell()?.darkMode;

  useEffect(() => {
    // A desk that loses its connection finds its own way back, so its page must stay.
    if (isDeskPath(here)) return;
    const { errors, loaderData } = window.__remixRouter.state;
    // A TypeError is what `fetch` throws when there is no connection.
    if (errors)
      report(
        Object.values(errors)[0] instanceof TypeError ? { unreachable: here } : { refused: here },
      );
    else if (loaderData["routes/menu"]) report({ seen: here, language, darkMode });
  }, [here, language, darkMode]);

  useEffect(() => {
    if (!headingFor) return;
    const timer = setTimeout(() => report({ late: headingFor }), LONGEST_WAIT_MS);
    return () => clearTimeout(timer);
  }, [headingFor]);
}
