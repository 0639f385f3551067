import { Link } from "@remix-run/react";
import { ReceiptText } from "lucide-react";
import type { ReactElement } from "react";
import { PageHead } from "~/kit/form-parts";
import { EmptyState } from "~/ui/empty-state";
import { useTranslate } from "~/ui/messages";
import { PageLinks } from "~/ui/page-links";
import { RowLink } from "~/ui/row-link";
import { useVenue } from "../page/use-shell";
import type { HistoryView } from "./history.server";

export function HistoryScreen({ view }: { view: HistoryView }): ReactElement {
  const t = useTranslate();
  const { paths } = useVenue();
  return (
    <div className="page page-narrow">
      <PageHead title={view.heading} back={paths.account} />
      {view.rows.length === 0 && (
        <EmptyState icon={<ReceiptText />} title={view.empty.title} text={view.empty.text}>
          <Link className="button" to={view.empty.step?.href ?? paths.menu}>
            {view.empty.step?.name ?? t("common.browseMenu")}
          </Link>
        </EmptyState>
      )}
      <div className="stack prose">
        {view.rows.map(({ name, text, total, href }) => (
          <RowLink key={href} to={href} title={name} text={text} end={total} />
        ))}
      </div>
      <PageLinks page={view.page} hasMore={view.hasMore} />
    </div>
  );
}
