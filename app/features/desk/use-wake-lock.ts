import { useEffect, useState } from "react";
import { listen } from "~/ui/listen";

/** Keeps the screen on. False where the browser will not, so that staff can be told to. */
export function useWakeLock(): boolean {
  const [isHeld, setIsHeld] = useState(true);
  useEffect(() => {
    let lock: WakeLockSentinel | undefined;
    // The browser lets go whenever the page is hidden, and some grant it only after a tap.
    const hold = async (): Promise<void> => {
      if (document.hidden || lock?.released === false) return;
      lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
      setIsHeld(lock !== undefined);
    };
    void hold();
    const stopListening = listen(["visibilitychange", "click"], hold);
    return () => {
      stopListening();
      void lock?.release();
    };
  }, []);
  return isHeld;
}
