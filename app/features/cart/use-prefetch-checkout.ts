import { useEffect } from "react";

const WAY_TO_ORDER = ["routes/cart", "routes/checkout"];

let isFetched = false;

/**
 * Fills the browser's cache with the scripts of the cart and checkout, so that the way there is
 * quicker and outlasts a lost signal. A failed `modulepreload` would spoil the later import.
 */
export function usePrefetchCheckout(isWanted: boolean): void {
  useEffect(() => {
    if (!isWanted || isFetched) return;
    isFetched = true;
    const files = WAY_TO_ORDER.flatMap((id) => {
      const { module = [], imports = [] } = window.__remixManifest.routes[id] ?? {};
      return imports.concat(module);
    });
    for (const file of new Set(files))
      fetch(file)
        .then((answer) => answer.blob())
        .catch(() => undefined);
  }, [isWanted]);
}
