import { useOutletContext } from "@remix-run/react";
import type { ReactElement } from "react";
import { PageHead } from "~/kit/form-parts";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { PrintButton } from "~/ui/print-button";
import { MixedText } from "~/ui/venue-text";
import type { BoardView } from "./board.server";
import { DayPicker } from "./day-picker";
import type { ReportView } from "./report.server";

export function ReportScreen({ view }: { view: ReportView }): ReactElement {
  const t = useTranslate();
  const { name } = useOutletContext<BoardView>();
  return (
    <div className="page page-narrow">
      <PageHead title={t("desk.report")}>
        <p>{name}</p>
        <p className="quiet">{view.span}</p>
      </PageHead>
      <Report view={view} />
    </div>
  );
}

/** A day's figures, under the choice of day. */
export function Report({ view }: { view: ReportView }): ReactElement {
  return (
    <>
      <DayPicker shown={view.shown} />
      {view.caution && <Notice>{view.caution}</Notice>}
      {view.sections.map(({ key, title, rows }) => (
        <section key={key} className="panel">
          <h2>{title}</h2>
          <dl className="totals">
            {rows.map((row) => (
              <div key={row.key} className={row.isSum ? "totals-total" : undefined}>
                <dt>
                  <MixedText>{row.label}</MixedText>
                </dt>
                <dd>
                  <bdi>{row.value}</bdi>
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
      <PrintButton className="button" />
    </>
  );
}
