import { useOutletContext } from "@remix-run/react";
import { CirclePause } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { PushSwitch } from "~/kit/push-switch";
import { useTranslate } from "~/ui/messages";
import type { BoardView } from "./board.server";
import { DeskCards } from "./card";
import type { Card } from "./cards.server";
import { AutoRefresh, DeskForm, DeskProblem } from "./desk-form";
import { DESK_PATHS } from "./paths";
import { PaymentProblems } from "./payment-problems";

export function BoardScreen(): ReactElement {
  const t = useTranslate();
  const { columns, pause, pauseChoices, problems, push } = useOutletContext<BoardView>();
  const isSettling = useSettling([columns.fresh, columns.cooking, columns.leaving]);
  return (
    <>
      <AutoRefresh seconds={20} />
      <h1 className="unseen">{t("desk.board")}</h1>
      <DeskProblem />
      {problems.length > 0 && (
        <div>
          <a className="notice notice-problem desk-problems-link" href="#payment-problems">
            {t("desk.paymentProblems")} ({problems.length})
          </a>
        </div>
      )}
      <div className="desk-tools">
        {pause ? (
          <DeskForm className="desk-pause notice notice-problem" fields={{ intent: "resume" }}>
            <strong role="status">{pause}</strong>
            <button type="submit" className="button">
              {t("desk.resume")}
            </button>
          </DeskForm>
        ) : (
          <details className="desk-pause" suppressHydrationWarning>
            <summary className="text-button">
              <CirclePause /> {t("desk.pause")}
            </summary>
            <DeskForm className="desk-pause" fields={{ intent: "pause" }}>
              {pauseChoices.map(({ value, label }) => (
                <button
                  key={value}
                  type="submit"
                  className="button button-soft"
                  name="minutes"
                  value={value}
                >
                  {label}
                </button>
              ))}
            </DeskForm>
          </details>
        )}
        {push && (
          <PushSwitch
            offer={push}
            action={`${DESK_PATHS.board}?index`}
            className="text-button"
            labels={{ start: t("desk.startPush"), stop: t("update.stopPush") }}
          />
        )}
      </div>
      <div className={isSettling ? "desk-columns desk-settling" : "desk-columns"}>
        {(["fresh", "cooking", "leaving"] as const).map((name) => (
          <section key={name} className="stack" id={name}>
            <h2>
              {t(`desk.${name}`)} <span className="quiet">{columns[name].length}</span>
            </h2>
            <DeskCards cards={columns[name]} />
            {columns[name].length === 0 && <p className="desk-empty">{t(`desk.${name}Empty`)}</p>}
          </section>
        ))}
      </div>
      <PaymentProblems cards={problems} />
      {columns.reserved.length > 0 && (
        <section className="stack" id="reserved">
          <h2>{t("desk.reserved")}</h2>
          <div className="desk-grid">
            <DeskCards cards={columns.reserved} />
          </div>
        </section>
      )}
      {columns.ended.length > 0 && (
        <details id="ended" suppressHydrationWarning>
          <summary className="text-button quiet">{t("desk.ended")}</summary>
          <div className="desk-grid">
            <DeskCards cards={columns.ended} />
          </div>
        </details>
      )}
    </>
  );
}

const SETTLING_MS = 700;

/** True just after the cards have moved, when a second tap would land on an order that nobody has read. */
function useSettling(columns: readonly (readonly Card[])[]): boolean {
  const layout = JSON.stringify(
    columns.map((cards) => cards.map(({ kind, id, status }) => [kind, id, status])),
  );
  const [settled, setSettled] = useState(layout);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(layout), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [layout]);
  return settled !== layout;
}
