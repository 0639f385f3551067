import { Form } from "@remix-run/react";
import type { ReactElement } from "react";
import { ErrorSummary } from "~/ui/error-summary";
import { useCart } from "../cart/use-cart";
import { useVenue } from "../shell/use-shell";
import { OrderButton } from "./order-button";
import { OrderFields } from "./order-fields";
import type { OrderFormView } from "./order-form.server";
import { type OrderResult, useOrderForm } from "./use-order-form";

export function FastOrderForm({
  view,
  result,
}: {
  view: OrderFormView;
  result: OrderResult;
}): ReactElement {
  const { seen, total } = useCart();
  const { props, control, summary } = useOrderForm(view.remembered, result);
  return (
    <Form {...props} className="stack fast-checkout" action={useVenue().paths.cart}>
      <ErrorSummary {...summary} />
      <OrderFields view={view} control={control} seen={seen} total={total} />
    </Form>
  );
}

/** Its total is only a guess until the server has answered the last edit. */
export function FastOrderButton({ view }: { view: OrderFormView }): ReactElement {
  const { total, isSaving } = useCart();
  return <OrderButton view={view} total={total} disabled={isSaving} />;
}
