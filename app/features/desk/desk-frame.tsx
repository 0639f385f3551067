import { Link, NavLink, Outlet } from "@remix-run/react";
import { Car, ConciergeBell, VolumeX, WifiOff } from "lucide-react";
import type { ReactElement } from "react";
import { useSubscribedEndpoint } from "~/kit/push-switch";
import { useTranslate } from "~/ui/messages";
import { ScreenStyles } from "~/ui/screen-styles";
import type { DeskFeature } from "~/v5/contract/desk";
import { LanguageMenu } from "../page/language-form";
import type { BoardView } from "./board.server";
import cardsCss from "./cards.css?inline";
import css from "./desk.css?inline";
import { DESK_PATHS, deskOrderPath, deskTabPath } from "./paths";
import { useChime } from "./use-chime";
import { useLiveBoard } from "./use-live-board";
import { useWakeLock } from "./use-wake-lock";

const TABS = [
  "board",
  "tables",
  "later",
  "reservations",
  "search",
  "stock",
  "report",
  "feedback",
  "customers",
] as const;

/** These are named after the call that they need, which a server may lack. */
const OPTIONAL: readonly string[] = [
  "later",
  "reservations",
  "search",
  "report",
] satisfies DeskFeature[];

/** What stays on every page of the desk: it keeps listening, ringing and awake. */
export function DeskFrame({ loaded }: { loaded: BoardView }): ReactElement {
  const t = useTranslate();
  const { board, trouble } = useLiveBoard(loaded);
  const waiting = board.columns.fresh.map(({ kind, id }) => `${kind} ${id}`);
  const isAudible = useChime(waiting, board.calls, !trouble);
  const staysAwake = useWakeLock();
  const endpoint = useSubscribedEndpoint(board.push?.devices ?? []);
  const tabs = TABS.filter((tab) =>
    tab === "tables"
      ? board.openTabs !== undefined
      : !OPTIONAL.includes(tab) || board.features.some((name) => name === tab),
  );
  const { fresh, cooking, leaving } = board.columns;
  const outside = [...fresh, ...cooking, ...leaving].filter(({ arrival }) => arrival);
  return (
    <div className="desk">
      <ScreenStyles css={cardsCss + css} />
      <header className="desk-top no-print">
        <strong>{board.name}</strong>
        <nav aria-label={t("common.mainNavigation")}>
          {tabs.map((tab) => (
            <NavLink key={tab} to={DESK_PATHS[tab]} end={tab !== "tables"}>
              {t(`desk.${tab}`)}{" "}
              {tab === "board" && waiting.length > 0 && (
                <span className="count">{waiting.length}</span>
              )}
              {tab === "tables" && Boolean(board.openTabs) && (
                <span className="quiet">{board.openTabs}</span>
              )}
              {tab === "later" && board.laterCount > 0 && (
                <span className="quiet">{board.laterCount}</span>
              )}
            </NavLink>
          ))}
        </nav>
        <LanguageMenu />
        <form method="post" action={DESK_PATHS.open}>
          {endpoint && <input type="hidden" name="endpoint" value={endpoint} />}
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
        {outside.length > 0 && (
          <p className="desk-alarm desk-outside" role="status">
            <Car /> {t("desk.outside")}
            {outside.map(({ id, title }) => (
              <Link key={id} to={deskOrderPath(id)}>
                <bdi>{title}</bdi>
              </Link>
            ))}
          </p>
        )}
        {board.callingTables.length > 0 && (
          <p className="desk-alarm desk-outside" role="status">
            <ConciergeBell /> {t("desk.calling")}
            {board.callingTables.map(({ id, name }) => (
              <Link key={id} to={deskTabPath(id)}>
                <bdi>{name}</bdi>
              </Link>
            ))}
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
