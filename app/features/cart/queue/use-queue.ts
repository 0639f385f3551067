import { startTransition, useEffect, useState } from "react";
import { listen } from "~/ui/listen";
import { useEffectBeforePaint } from "~/ui/use-effect-before-paint";
import type { QueueState } from "./types";

const IDLE: QueueState = { pending: [] };

/** Takes over from the inline script, which may already hold taps and an answer. */
export function useQueue(editsPath: string): QueueState {
  // Not useSyncExternalStore: its first update is synchronous, and would make React throw away
  // streamed content that it has yet to hydrate.
  const [state, setState] = useState(IDLE);
  useEffect(() => {
    const queue = window.cartQueue;
    if (!queue) return undefined;
    queue.onChange = () => {
      const show = (): void => setState(queue.state);
      // A tap on Add already shows, and drawing the whole cart first would hold that frame back.
      if (queue.state.pending[queue.state.pending.length - 1]?.addButton) startTransition(show);
      else show();
    };
    if (queue.state.pending.length > 0 || queue.state.answer) queue.onChange();

    return () => {
      queue.onChange = undefined;
    };
  }, []);

  useEffectBeforePaint(() => {
    if (state !== window.cartQueue?.state) return;
    delete document.documentElement.dataset.tapped;
    for (const button of document.querySelectorAll("[data-taps]"))
      button.removeAttribute("data-taps");
  }, [state]);

  // A page that Back restored, or a tab left behind another, may show an older cart.
  useEffect(() => {
    const refresh = (): void => {
      if (document.hidden || window.cartQueue?.state.pending.length) return;
      window.cartQueue?.push({ editsPath, fields: "intent=refresh" });
    };
    const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (load?.type === "back_forward" || window.cartQueue?.isPageBehind) refresh();
    return listen(["visibilitychange"], refresh);
  }, [editsPath]);

  return state;
}
