import { Link } from "@remix-run/react";
import { Plus, ShoppingBag } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { DefaultButton } from "~/kit/form-parts";
import { EmptyState } from "~/ui/empty-state";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { useHydrated } from "~/ui/use-hydrated";
import type { RefusedEdit } from "../cart/action.server";
import { CartLines } from "../cart/cart-lines";
import { CartNotices } from "../cart/cart-notices";
import { CartTotal } from "../cart/cart-total";
import { useCart } from "../cart/use-cart";
import { ORDER_FORM_ID } from "../checkout/use-order-form";
import { LiveOrders } from "../order/live-orders";
import type { LiveOrder } from "../order/live-orders.server";
import { focusHeading } from "../page/use-page-focus";
import { useVenue } from "../page/use-shell";
import { PlanBar, type PlanLink } from "../plan/plan-bar";
import { CouponForm } from "./coupon-form";
import { StartGroup } from "./start-group";
import { Suggestions } from "./suggestions";
import type { Suggestion } from "./suggestions.server";

interface Props {
  readonly typeName: string;
  readonly planLinks: readonly PlanLink[];
  readonly suggestions: readonly Suggestion[];
  /** For a cart that carries the order form itself. */
  readonly orderForm: ReactNode;
  readonly orderButton: ReactNode;
  readonly takesGroup: boolean;
  readonly liveOrders: readonly LiveOrder[];
  readonly refused: RefusedEdit | undefined;
}

export function CartScreen({
  typeName,
  planLinks,
  suggestions,
  orderForm,
  orderButton,
  takesGroup,
  liveOrders,
  refused,
}: Props): ReactElement {
  const t = useTranslate();
  const { paths } = useVenue();
  const { lines, count, leftOut, closedNotice, submit } = useCart();
  const hasOrderForm = Boolean(orderForm) && !closedNotice;
  const isHydrated = useHydrated();
  const isAboutCoupon = new URLSearchParams(refused?.typed).has("coupon") && lines.length > 0;
  const notices = (
    <>
      {refused && !isAboutCoupon && <Notice tone="problem">{refused.message}</Notice>}
      <CartNotices isCartPage />
    </>
  );
  // Without JavaScript it loads the page again, so it comes before anything is typed in an order form.
  const couponForm = <CouponForm refused={isAboutCoupon ? refused : undefined} />;
  if (lines.length === 0) {
    return (
      <div className="page page-narrow">
        {notices}
        <LiveOrders orders={liveOrders} />
        {leftOut && <PlanBar links={planLinks} />}
        <EmptyState
          heading="h1"
          icon={<ShoppingBag />}
          title={t("cart.emptyTitle")}
          text={t("cart.emptyText")}
        >
          <Link className="button" to={paths.menu}>
            {t("common.browseMenu")}
          </Link>
        </EmptyState>
        {takesGroup && <StartGroup />}
      </div>
    );
  }
  return (
    <div className="page page-split">
      <div className="page-head">
        <h1>{t("cart.title")}</h1>
        <p className="quiet">
          {typeName} · {t("common.itemCount", { count })}
        </p>
        {notices}
        <LiveOrders orders={liveOrders} />
        <PlanBar links={planLinks} />
      </div>
      <div>
        {hasOrderForm && <DefaultButton intent="place-order" form={ORDER_FORM_ID} />}
        <CartLines
          sendWith={
            hasOrderForm && !isHydrated ? { id: ORDER_FORM_ID, path: paths.cart } : undefined
          }
        />
        <div className="link-pair">
          {hasOrderForm ? (
            <button
              type="submit"
              form={ORDER_FORM_ID}
              className="text-button"
              name="intent"
              value="back-to-menu"
            >
              <Plus />
              {t("cart.addMore")}
            </button>
          ) : (
            <Link className="text-button" to={paths.menu}>
              <Plus />
              {t("cart.addMore")}
            </Link>
          )}
          <form
            method="post"
            data-instant=""
            onSubmit={(event) => {
              submit(event, "reset", { preview: () => [] });
              requestAnimationFrame(focusHeading);
            }}
          >
            <button type="submit" className="text-button quiet" name="intent" value="reset">
              {t("cart.clear")}
            </button>
          </form>
        </div>
        {!closedNotice && <Suggestions all={suggestions} />}
        {takesGroup && <StartGroup />}
        {orderForm && couponForm}
        {!closedNotice && orderForm}
      </div>
      <div className="side-panel">
        {!orderForm && couponForm}
        <CartTotal>{orderButton}</CartTotal>
      </div>
    </div>
  );
}
