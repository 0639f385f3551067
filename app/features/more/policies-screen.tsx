import { Link } from "@remix-run/react";
import { ScrollText } from "lucide-react";
import type { ReactElement } from "react";
import { PageHead } from "~/kit/form-parts";
import { EmptyState } from "~/ui/empty-state";
import { useTranslate } from "~/ui/messages";
import { RichText } from "~/ui/rich-text";
import { VenueText } from "~/ui/venue-text";
import { useVenue } from "../page/use-shell";
import type { PoliciesView } from "./policies.server";

export function PoliciesScreen({ view }: { view: PoliciesView }): ReactElement {
  const t = useTranslate();
  const { paths } = useVenue();
  return (
    <div className="page page-narrow">
      <PageHead title={t("more.policies")} back={paths.more} />
      {view.policies.length === 0 && (
        <EmptyState
          icon={<ScrollText />}
          title={t("more.noPoliciesTitle")}
          text={t("more.noPoliciesText")}
        >
          <Link className="button" to={paths.menu}>
            {t("common.browseMenu")}
          </Link>
        </EmptyState>
      )}
      {view.policies.map(({ title, html }, position) => (
        <section key={position} className="panel">
          {title && (
            <h2>
              <VenueText>{title}</VenueText>
            </h2>
          )}
          <RichText html={html} />
        </section>
      ))}
    </div>
  );
}
