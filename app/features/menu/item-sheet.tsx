import { useLocation, useNavigate } from "@remix-run/react";
import { WifiOff } from "lucide-react";
import { type MouseEvent, type ReactElement, useCallback, useEffect, useState } from "react";
import type { Worded } from "~/domain/messages";
import { EmptyState } from "~/ui/empty-state";
import { MessagesProvider, useLanguage, useTranslate } from "~/ui/messages";
import { Sheet } from "~/ui/sheet";
import { useHydrated } from "~/ui/use-hydrated";
import { VenueText } from "~/ui/venue-text";
import type { ItemView } from "../item/item.server";
import type { ItemDetails } from "../item/item-details";
import { reloadIfReleased } from "../page/use-release";

interface OpenItem {
  readonly path: string;
  readonly name: string;
}

/** Shows an item's page over the menu. It is a step in history, so Back closes it. */
export function useOpenItemSheet(): (event: MouseEvent) => void {
  const navigate = useNavigate();
  return useCallback(
    (event) => {
      const link = (event.target as Element).closest<HTMLAnchorElement>(".cards a");
      if (!link || event.metaKey || event.ctrlKey || event.shiftKey) return;
      event.preventDefault();
      const name = link.closest("li")?.querySelector("h3")?.textContent ?? "";
      const openItem: OpenItem = { path: link.pathname, name };
      // Safari has <dialog> only from 15.4.
      if (!window.HTMLDialogElement) navigate(link.pathname + link.search);
      else
        navigate(location.pathname + location.search, {
          state: { openItem },
          preventScrollReset: true,
        });
    },
    [navigate],
  );
}

export function ItemSheet(): ReactElement | null {
  const openItem = (useLocation().state as { openItem?: OpenItem } | null)?.openItem;
  return useHydrated() && openItem ? <OpenSheet key={openItem.path} {...openItem} /> : null;
}

type Contents = { view: ItemView & Worded; Details: typeof ItemDetails } | "loading" | "failed";

async function loadContents(path: string): Promise<Contents> {
  try {
    const [response, { ItemDetails }] = await Promise.all([
      fetch(`${path}/sheet`),
      import("../item/item-details"),
    ]);
    return response.ok ? { view: await response.json(), Details: ItemDetails } : "failed";
  } catch {
    void reloadIfReleased();
    return "failed";
  }
}

function OpenSheet({ path, name }: OpenItem): ReactElement {
  const t = useTranslate();
  const navigate = useNavigate();
  const language = useLanguage();
  const [contents, setContents] = useState<Contents>("loading");
  const [hasRetried, setHasRetried] = useState(false);
  useEffect(() => void loadContents(path).then(setContents), [path]);

  // A browser remembers a script that failed, so the second try is the item's own page.
  const retry = (event: MouseEvent): void => {
    if (hasRetried && navigator.onLine) return;
    event.preventDefault();
    setHasRetried(true);
    setContents("loading");
    void loadContents(path).then(setContents);
  };
  const close = useCallback(() => navigate(-1), [navigate]);
  return (
    <Sheet label={name} onClose={close}>
      {contents === "loading" && (
        <div className="item-waiting" role="status" aria-label={t("common.loading")}>
          <div className="item-picture" />
          <h2>
            <VenueText>{name}</VenueText>
          </h2>
        </div>
      )}
      {contents === "failed" && (
        <EmptyState icon={<WifiOff />} title={name} text={t("common.offline")}>
          <a className="button" href={path} onClick={retry}>
            {t("common.tryAgain")}
          </a>
        </EmptyState>
      )}
      {typeof contents === "object" && (
        <MessagesProvider language={language} parts={[contents.view.messages]}>
          <contents.Details heading="h2" view={contents.view} onSent={close} />
        </MessagesProvider>
      )}
    </Sheet>
  );
}
