import type { ReactElement } from "react";
import { FactList } from "~/ui/fact-list";
import { useTranslate } from "~/ui/messages";
import { PageLinks } from "~/ui/page-links";
import type { ReviewsView } from "./reviews.server";

export function ReviewsScreen({ view }: { view: ReviewsView }): ReactElement {
  const t = useTranslate();
  return (
    <div className="page page-narrow">
      <h1>{t("desk.feedback")}</h1>
      {view.entries.length === 0 && <p className="desk-empty">{t("desk.noFeedback")}</p>}
      {view.entries.map(({ id, stars, about, comment, facts }) => (
        <article key={id} className="panel">
          <div>
            {stars > 0 && (
              <p className="desk-stars" role="img" aria-label={`${stars}/5`}>
                {"★".repeat(stars).padEnd(5, "☆")}
              </p>
            )}
            <p className="hint">{about}</p>
          </div>
          {comment && (
            <p className="prose" dir="auto">
              {comment}
            </p>
          )}
          {facts.length > 0 && <FactList facts={facts} />}
        </article>
      ))}
      <PageLinks page={view.page} hasMore={view.hasMore} />
    </div>
  );
}
