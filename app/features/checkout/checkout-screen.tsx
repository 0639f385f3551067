import { Form } from "@remix-run/react";
import { ChevronLeft } from "lucide-react";
import type { ReactElement } from "react";
import { Bill } from "~/kit/bill";
import type { FormAnswer } from "~/kit/form-answer";
import { DefaultButton } from "~/kit/form-parts";
import { ErrorSummary } from "~/ui/error-summary";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { CartNotices } from "../cart/cart-notices";
import { useVenue } from "../page/use-shell";
import { PlanBar } from "../plan/plan-bar";
import type { CheckoutView } from "./checkout.server";
import { OrderFields } from "./order-fields";
import { OrderButton } from "./payment-choice";
import { useOrderForm } from "./use-order-form";

export function CheckoutScreen({
  checkout,
  answer,
}: {
  checkout: CheckoutView;
  answer: FormAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  const { paths } = useVenue();
  const { props, control, summary } = useOrderForm(checkout.form, answer);
  return (
    <Form {...props} className="page page-split" action={paths.checkout}>
      <div className="page-head">
        <DefaultButton intent="place-order" />
        <button type="submit" className="text-button back" name="intent" value="back-to-cart">
          <ChevronLeft className="directional" />
          {t("common.backToCart")}
        </button>
        <h1>{t("checkout.title")}</h1>
        <p className="quiet">{checkout.where}</p>
        <ErrorSummary {...summary} />
        {checkout.notices
          .filter((notice) => !summary.problems.some(({ message }) => message === notice))
          .map((notice) => (
            <Notice key={notice}>{notice}</Notice>
          ))}
        <CartNotices leftOut={checkout.leftOut} /> <PlanBar links={checkout.planLinks} />
      </div>
      <OrderFields
        view={checkout.form}
        control={control}
        seen={checkout.seen}
        total={checkout.total}
      />
      <div className="side-panel">
        <h2>{t("checkout.summary")}</h2>
        <Bill bill={checkout.bill} />
        <OrderButton view={checkout.form} total={checkout.total} />
      </div>
    </Form>
  );
}
