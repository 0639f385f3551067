import { NavLink, Outlet } from "@remix-run/react";
import { VolumeX, WifiOff } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslate } from "~/ui/messages";
import { ScreenStyles } from "~/ui/screen-styles";
import { LanguageMenu } from "../page/language-form";
import type { BoardView } from "./board.server";
import css from "./desk.css?inline";
import { DESK_PATHS } from "./paths";
import { useChime } from "./use-chime";
import { useLiveBoard } from "./use-live-board";
import { useWakeLock } from "./use-wake-lock";

const TABS = ["board", "stock", "feedback", "customers"] as const;

/** What stays on every page of the desk: it keeps listening, ringing and awake. */
export function DeskFrame({ loaded }: { loaded: BoardView }): ReactElement {
  const t = useTranslate();
  const { board, trouble } = useLiveBoard(loaded);
  const waiting = board.columns.fresh.map(({ kind, id }) => `${kind} ${id}`);
  const isAudible = useChime(waiting, !trouble);
  const staysAwake = useWakeLock();
  return (
    <div className="desk">
      <ScreenStyles css={css} />
      <header className="desk-top no-print">
        <strong>{board.name}</strong>
        <nav aria-label={t("common.mainNavigation")}>
          {TABS.map((tab) => (
            <NavLink key={tab} to={DESK_PATHS[tab]} end>
              {t(`desk.${tab}`)}{" "}
              {tab === "board" && waiting.length > 0 && (
                <span className="count">{waiting.length}</span>
              )}
            </NavLink>
          ))}
        </nav>
        <LanguageMenu />
        <form method="post" action={DESK_PATHS.open}>
          <button type="submit" className="text-button quiet" name="intent" value="close-desk">
            {t("account.logOut")}
          </button>
        </form>
      </header>
      <div className="desk-alarms no-print">
        {trouble && (
          <p className="desk-alarm" role="alert">
            <WifiOff /> {t(`desk.${trouble}`)}
          </p>
        )}
        {!isAudible && (
          <button type="button" className="desk-alarm desk-ask">
            <VolumeX /> {t("desk.soundOn")}
          </button>
        )}
      </div>
      <main id="content">
        <Outlet context={board} />
      </main>
      {!staysAwake && <p className="hint centred no-print">{t("desk.keepAwake")}</p>}
    </div>
  );
}
