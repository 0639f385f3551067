import { useRevalidator } from "@remix-run/react";
import { RefreshCw } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { poll } from "~/ui/listen";
import { useTranslate } from "~/ui/messages";
import { useHydrated } from "~/ui/use-hydrated";

/** With the load that follows, a change shows within five seconds. */
const POLL_MS = 3000;

/** Asks `/progress` a small question, and loads the page's data only when the answer is no longer `mark`. */
export function useLiveStatus(mark: string, path: string): void {
  const { revalidate } = useRevalidator();
  useEffect(() => {
    if (!mark) return undefined;
    const look = async (): Promise<void> => {
      if (document.hidden) return;
      // A lost signal only means another try.
      const latest = await fetch(`${path}/progress`)
        .then((response) => (response.ok ? response.json() : mark))
        .catch(() => mark);
      if (latest !== mark) revalidate();
    };
    return poll(look, POLL_MS);
  }, [mark, path, revalidate]);
}

/** Without JavaScript, it is the way to look again. */
export function RefreshLink({ href }: { href: string }): ReactElement {
  const t = useTranslate();
  const isHydrated = useHydrated();
  return (
    <a className={isHydrated ? "text-button quiet" : "text-button"} href={href}>
      <RefreshCw />
      {t(isHydrated ? "order.live" : "order.refresh")}
    </a>
  );
}
