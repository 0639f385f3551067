import { Link } from "@remix-run/react";
import { ChevronRight } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslate } from "~/ui/messages";
import { VenueText } from "~/ui/venue-text";
import { useCart } from "../cart/use-cart";
import type { BranchesView } from "./branches.server";

export function BranchesScreen({ view }: { view: BranchesView }): ReactElement {
  const t = useTranslate();
  const hasCart = useCart().count > 0;
  return (
    <div className="page page-narrow">
      <div className="page-head">
        <h1>{t("more.branches")}</h1>
        {hasCart && view.branches.length > 1 && <p className="quiet">{t("branches.cartHint")}</p>}
      </div>
      <div className="stack">
        {view.branches.map(({ name, address, types, status, isCurrent, href }) => (
          <Link key={href} className="row-link" to={href} aria-current={isCurrent || undefined}>
            <span>
              <strong>
                <VenueText>{name}</VenueText>
              </strong>{" "}
              {isCurrent && <span className="pill">{t("branches.current")}</span>}{" "}
              {status && (
                <span className="hero-facts">
                  <span className={status.isOpen ? "status status-open" : "status"}>
                    {status.label}
                  </span>
                </span>
              )}{" "}
              <span className="hint">
                <VenueText>{address}</VenueText>
              </span>{" "}
              <span className="hint">{types}</span>
            </span>
            <ChevronRight className="directional" />
          </Link>
        ))}
      </div>
    </div>
  );
}
