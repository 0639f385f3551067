import { useOutletContext, useRevalidator } from "@remix-run/react";
import { useEffect, useRef, useState } from "react";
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
  const newest = polled.at > loaded.at ? polled : loaded;
  const seen = useRef("");
  useEffect(() => {
    seen.current = newest.version;
  }, [newest]);
  useEffect(() => {
    let isAsking = false;
    const look = async (): Promise<void> => {
      if (isAsking) return;
      isAsking = true;
      const timeout = new AbortController();
      setTimeout(() => timeout.abort(), TIMEOUT_MS);
      try {
        const response = await fetch(
          `${DESK_PATHS.live}?seen=${encodeURIComponent(seen.current)}`,
          { signal: timeout.signal },
        );
        // The key has been revoked.
        if (response.redirected && response.url.endsWith(DESK_PATHS.open))
          location.assign(DESK_PATHS.open);
        if (!response.ok) throw new Error(`Status ${response.status}`);
        const board: BoardView | null = await response.json();
        // The key is a cookie, which another tab can replace.
        const isOwn = !board || board.referenceId === referenceId;
        if (board && isOwn) setPolled(board);
        setTrouble(isOwn ? undefined : "switched");
      } catch {
        setTrouble("lostContact");
      }
      isAsking = false;
    };
    return poll(look, POLL_MS, ["online", "offline"]);
  }, [referenceId]);
  return { board: newest, trouble };
}

/** Loads a page's data again whenever the board has moved on from the version that it was read at. */
export function useFollowBoard(version: string): void {
  const board = useOutletContext<BoardView>();
  const { revalidate } = useRevalidator();
  // A server that keeps no version gives no sign of a change, so each poll counts as one.
  const latest = board.version || String(board.at);
  const followed = useRef(latest);
  useEffect(() => {
    if (latest !== followed.current && latest !== version) revalidate();
    followed.current = latest;
  }, [latest, version, revalidate]);
}
