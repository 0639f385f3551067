import { useEffect, useState } from "react";
import { poll } from "~/ui/listen";
import type { BoardView } from "./board.server";
import { DESK_PATHS } from "./paths";

type Trouble = "lostContact" | "switched" | undefined;

const POLL_MS = 4000;
const TIMEOUT_MS = 8000;

/** The newest board that either a navigation or a poll has brought. A poll that fails changes nothing on it. */
export function useLiveBoard(loaded: BoardView): { board: BoardView; trouble: Trouble } {
  const [polled, setPolled] = useState(loaded);
  const [trouble, setTrouble] = useState<Trouble>();
  const { referenceId } = loaded;
  useEffect(() => {
    let isAsking = false;
    const look = async (): Promise<void> => {
      if (isAsking) return;
      isAsking = true;
      const timeout = new AbortController();
      setTimeout(() => timeout.abort(), TIMEOUT_MS);
      try {
        const response = await fetch(DESK_PATHS.live, { signal: timeout.signal });
        // The key has been revoked.
        if (response.redirected && response.url.endsWith(DESK_PATHS.open))
          location.assign(DESK_PATHS.open);
        if (!response.ok) throw new Error(`Status ${response.status}`);
        const board: BoardView = await response.json();
        // The key is a cookie, which another tab can replace.
        const isOwn = board.referenceId === referenceId;
        if (isOwn) setPolled(board);
        setTrouble(isOwn ? undefined : "switched");
      } catch {
        setTrouble("lostContact");
      }
      isAsking = false;
    };
    return poll(look, POLL_MS, ["online", "offline"]);
  }, [referenceId]);
  return { board: polled.at > loaded.at ? polled : loaded, trouble };
}
