import { Link } from "@remix-run/react";
import type { ReactElement } from "react";
import { useTranslate } from "./messages";

/** For a list that runs from new to old. */
export function PageLinks({ page, hasMore }: { page: number; hasMore: boolean }): ReactElement {
  const t = useTranslate();
  return (
    <div className="link-pair">
      {page > 1 && (
        <Link className="text-button" to={`?page=${page - 1}`}>
          {t("common.newer")}
        </Link>
      )}
      {hasMore && (
        <Link className="text-button" to={`?page=${page + 1}`}>
          {t("common.older")}
        </Link>
      )}
    </div>
  );
}
