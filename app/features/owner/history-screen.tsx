import type { ReactElement } from "react";
import type { FormAnswer } from "~/kit/form-answer";
import { useTranslate } from "~/ui/messages";
import { PageLinks } from "~/ui/page-links";
import { ChangeList } from "./change-list";
import { OwnerForm, OwnerPage } from "./frame";
import type { HistoryView } from "./history.server";

export function HistoryScreen({
  view,
  answer,
}: {
  view: HistoryView;
  answer: FormAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  return (
    <OwnerPage view={view} answer={answer} hint={t("owner.historyHint")}>
      {view.versions.map(({ number, when, changes, changeCount }) => (
        <section key={number} className="panel">
          <div>
            <h2>
              {t("owner.version", { number })}{" "}
              {number === view.version && <span className="pill">{t("owner.live")}</span>}
            </h2>
            <p className="hint">{when}</p>
          </div>
          <ChangeList changes={changes} count={changeCount} />
          {number !== view.version && (
            <OwnerForm view={view} fields={{ restore: number }}>
              <button type="submit" className="text-button" name="intent" value="restore">
                {t("owner.restore", { number })}
              </button>
            </OwnerForm>
          )}
        </section>
      ))}
      <PageLinks page={view.page} hasMore={view.hasMore} />
    </OwnerPage>
  );
}
