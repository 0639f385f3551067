import { Link } from "@remix-run/react";
import type { ReactElement, ReactNode } from "react";
import { shortOfFreeDelivery } from "~/domain/pricing/delivery-fee";
import { returningTo } from "~/kit/paths";
import { TotalsTable } from "~/kit/totals-table";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { useVenue } from "../page/use-shell";
import { useCart } from "./use-cart";

/** The totals, and the next step or what stands in its way. `children` replace the way to checkout. */
export function CartTotal({ children }: { children?: ReactNode }): ReactElement {
  const t = useTranslate();
  const { paths } = useVenue();
  const { format, rows, isSaving, closedNotice, needsArea, missing, minimum, ...cart } = useCart();
  const total = format(cart.total);
  const toFreeDelivery = shortOfFreeDelivery(cart.freeOver, cart.subtotal);
  const step = (to: string, label: string): ReactElement => (
    <div className="action-bar">
      <Link className="button button-split" to={to}>
        <span>{label}</span> <bdi>{total}</bdi>
      </Link>
    </div>
  );
  const nextStep = (): ReactNode => {
    if (cart.groupLink) return step(paths.cart, cart.groupLink);
    // Even while it is closed: another branch may be open, and shipping always is.
    if (needsArea) return step(returningTo(paths.area, paths.checkout), t("delivery.choose"));
    if (closedNotice) return null;
    if (missing === 0) return children ?? step(paths.checkout, t("cart.checkout"));
    return (
      <div className="action-bar minimum">
        <Notice>
          {t("cart.belowMinimum", { amount: format(missing), minimum: format(minimum) })}
        </Notice>
      </div>
    );
  };
  return (
    <>
      {toFreeDelivery > 0 && (
        <p className="offer-note">{t("cart.toFreeDelivery", { amount: format(toFreeDelivery) })}</p>
      )}
      <TotalsTable
        totals={{ subtotal: format(cart.subtotal), rows, total }}
        isProvisional={isSaving}
      />
      {closedNotice && <Notice>{closedNotice}</Notice>}
      {nextStep()}
    </>
  );
}
