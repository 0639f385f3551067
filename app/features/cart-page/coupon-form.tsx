import { Form, useNavigation } from "@remix-run/react";
import { TicketPercent } from "lucide-react";
import type { ReactElement } from "react";
import { Field } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import type { RefusedEdit } from "../cart/action.server";
import { useCart } from "../cart/use-cart";
import { useVenue } from "../page/use-shell";

/** A form of its own, so that Enter in its field can do nothing but apply the coupon. */
export function CouponForm({ refused }: { refused: RefusedEdit | undefined }): ReactElement {
  const t = useTranslate();
  const { coupon } = useCart();
  const isBusy = useNavigation().formMethod === "POST";
  const form = {
    method: "post",
    action: useVenue().paths.cart,
    replace: true,
    preventScrollReset: true,
  } as const;

  if (coupon && !refused) {
    return (
      <Form {...form} id="coupon" className="coupon-applied">
        <TicketPercent />
        <p role="status">
          <strong>{coupon.code}</strong>{" "}
          <span className={coupon.isRefused ? "field-error" : "hint"}>{coupon.message}</span>
        </p>
        <button type="submit" className="text-button" name="intent" value="remove-coupon">
          {t("cart.removeCoupon")}
        </button>
      </Form>
    );
  }
  return (
    <Form {...form} className="coupon-form">
      {/* With one field, a summary would only repeat it: the field itself takes focus. */}
      <Field
        key={refused?.typed}
        autoFocus={refused !== undefined}
        id="coupon"
        name="coupon"
        label={t("cart.couponCode")}
        defaultValue={new URLSearchParams(refused?.typed).get("coupon") ?? ""}
        error={refused?.message}
        autoComplete="off"
        autoCapitalize="characters"
        spellCheck={false}
      />
      <button
        type="submit"
        className="button button-soft"
        name="intent"
        value="apply-coupon"
        aria-busy={isBusy}
      >
        {t("cart.applyCoupon")}
      </button>
    </Form>
  );
}
