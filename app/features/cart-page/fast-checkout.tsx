import { Form } from "@remix-run/react";
import type { ReactElement } from "react";
import type { FormAnswer } from "~/kit/form-answer";
import { ErrorSummary } from "~/ui/error-summary";
import { useCart } from "../cart/use-cart";
import type { OrderFormView } from "../checkout/checkout.server";
import { OrderFields } from "../checkout/order-fields";
import { OrderButton } from "../checkout/payment-choice";
import { useOrderForm } from "../checkout/use-order-form";
import { useVenue } from "../page/use-shell";

export function FastOrderForm({
  view,
  answer,
}: {
  view: OrderFormView;
  answer: FormAnswer | undefined;
}): ReactElement {
  const { seen, total } = useCart();
  const { props, control, summary } = useOrderForm(view, answer);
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
