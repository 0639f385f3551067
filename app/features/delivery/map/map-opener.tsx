import { Map as MapIcon } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { useHydrated } from "~/ui/use-hydrated";
import { reloadIfReleased } from "../../page/use-release";
import type { MapView } from "./map.server";
import type { MapPanel } from "./map-panel";

type State = "closed" | "loading" | "failed" | { view: MapView; Panel: typeof MapPanel };

async function loadMap(path: string): Promise<State> {
  // Keeps Leaflet out of the worker's bundle.
  if (import.meta.env.SSR) return "failed";
  try {
    const [response, { MapPanel }] = await Promise.all([fetch(path), import("./map-panel")]);
    return response.ok ? { view: await response.json(), Panel: MapPanel } : "failed";
  } catch {
    void reloadIfReleased();
    return "failed";
  }
}

/** No map code and no shapes are fetched until the button is pressed. */
export function MapOpener({ path, action }: { path: string; action: string }): ReactElement {
  const t = useTranslate();
  const [state, setState] = useState<State>("closed");
  const isHydrated = useHydrated();
  if (typeof state === "object")
    return <state.Panel view={state.view} path={path} action={action} />;

  const open = (): void => {
    setState("loading");
    void loadMap(path).then(setState);
  };
  return (
    <>
      {/* It holds its place before hydration, so that the list does not move under a finger. */}
      <button
        type="button"
        className="button button-soft needs-scripts"
        disabled={!isHydrated}
        aria-busy={state === "loading" || !isHydrated}
        onClick={open}
      >
        <MapIcon />
        {t("map.open")}
      </button>
      <noscript>
        <style>{".needs-scripts{display:none}"}</style>
      </noscript>
      {state === "failed" && <Notice tone="problem">{t("map.failed")}</Notice>}
    </>
  );
}
