import { Form, Link } from "@remix-run/react";
import type { ReactElement } from "react";
import type { FormAnswer } from "~/kit/form-answer";
import { sentIn } from "~/kit/form-answer";
import { PageHead, SubmitButton } from "~/kit/form-parts";
import { useControls } from "~/kit/use-controls";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { VenueText } from "~/ui/venue-text";
import { PaymentField } from "../payment/payment-field";
import type { PackageView } from "./package.server";
import { Policy } from "./wallet-screens";

export function PackageScreen({
  view,
  answer,
}: {
  view: PackageView;
  answer: FormAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  const control = useControls(answer);
  const { methods, price, loginPath } = view;
  // A form that comes back is still the same purchase, whose answer may have been lost.
  const key = sentIn(answer, "seen").split("~")[0] || view.key;
  return (
    <Form className="page page-narrow page-form" method="post">
      <PageHead title={view.name} back={view.back} answer={answer} control={control}>
        {view.text && (
          <p className="quiet">
            <VenueText>{view.text}</VenueText>
          </p>
        )}
      </PageHead>
      <div className="panel balance">
        <p>
          <strong>
            <bdi>{price}</bdi>
          </strong>{" "}
          {view.credit}
        </p>
      </div>
      {methods.length === 0 && <Notice>{t("pay.none")}</Notice>}
      {methods.length > 0 && loginPath && (
        <Link className="button" to={loginPath}>
          {t("wallet.logInToBuy")}
        </Link>
      )}
      {methods.length > 0 && !loginPath && (
        <>
          <input type="hidden" name="seen" value={`${key}~${view.terms}`} />
          <PaymentField payments={methods} control={control("paymentType")} />
          <SubmitButton intent="buy-package" className="button button-split">
            <span>{t("wallet.buy")}</span> <bdi>{price}</bdi>
          </SubmitButton>
        </>
      )}
      <Policy policy={view.policy} />
    </Form>
  );
}
