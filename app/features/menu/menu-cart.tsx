import { Link } from "@remix-run/react";
import { ShoppingBag } from "lucide-react";
import type { ReactElement } from "react";
import { EmptyState } from "~/ui/empty-state";
import { useTranslate } from "~/ui/messages";
import { CartLines } from "../cart/cart-lines";
import { CartTotal } from "../cart/cart-total";
import { useCart } from "../cart/use-cart";
import { useVenue } from "../page/use-shell";

/** Beside the menu on a wide screen. On a phone it is unseen, but the cards' steppers use its forms. */
export function SideCart(): ReactElement {
  const t = useTranslate();
  const { count } = useCart();
  return (
    <aside className="side-cart side-panel" aria-label={t("cart.title")}>
      {count > 0 ? (
        <>
          <h2>{t("cart.title")}</h2>
          <CartLines compact />
          <CartTotal />
        </>
      ) : (
        <EmptyState
          icon={<ShoppingBag />}
          title={t("cart.emptyTitle")}
          text={t("cart.emptyText")}
        />
      )}
    </aside>
  );
}

/** Always in the page, so that CSS can show it for a tap made before hydration. */
export function CartBar(): ReactElement {
  const t = useTranslate();
  const { count, subtotal, missing, format } = useCart();
  const { paths, showsPrices } = useVenue();
  return (
    <Link
      className={count > 0 ? "button cart-bar" : "button cart-bar cart-bar-empty"}
      to={paths.cart}
    >
      <b>{count}</b>{" "}
      <span>
        {t("menu.viewCart")}
        {missing > 0 && count > 0 && showsPrices && (
          <small> {t("menu.toMinimum", { amount: format(missing) })}</small>
        )}
      </span>{" "}
      {showsPrices && <bdi>{format(subtotal)}</bdi>}
    </Link>
  );
}
