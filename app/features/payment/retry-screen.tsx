import { Form, Link, useLocation } from "@remix-run/react";
import { CreditCard } from "lucide-react";
import type { ReactElement } from "react";
import type { FormAnswer } from "~/kit/form-answer";
import { problemsIn } from "~/kit/form-answer";
import { SubmitButton } from "~/kit/form-parts";
import { useControls } from "~/kit/use-controls";
import { EmptyState } from "~/ui/empty-state";
import { ErrorSummary } from "~/ui/error-summary";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { useVenue } from "../page/use-shell";
import { PaymentField } from "./payment-field";
import type { RetryView } from "./retry.server";

export function RetryScreen({
  view: { situation, offer },
  answer,
}: {
  view: RetryView;
  answer: FormAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  const control = useControls(answer, { paymentType: offer?.chosen });
  const { paths } = useVenue();
  const { pathname, search } = useLocation();
  const path = `${pathname}?id=${new URLSearchParams(search).get("id") ?? ""}`;
  return (
    <Form className="page page-narrow page-form page-result" method="post" action={path}>
      <EmptyState
        heading="h1"
        icon={<CreditCard />}
        title={t(`payment.${situation}Title`)}
        text={t(`payment.${situation}Text`)}
      >
        {!offer && (
          <Link className="button" to={paths.menu}>
            {t("common.browseMenu")}
          </Link>
        )}
      </EmptyState>
      {offer?.hasCartChanged && <Notice>{t("payment.cartChanged")}</Notice>}
      <ErrorSummary problems={problemsIn(answer, control)} attempt={answer} />
      {situation === "unconfirmed" && (
        <a className="button" href={path}>
          {t("payment.checkAgain")}
        </a>
      )}
      {offer && situation !== "unconfirmed" && (
        <>
          <PaymentField payments={offer.methods} control={control("paymentType")} />
          <SubmitButton intent="pay" className="button button-split">
            <span>{t("common.tryAgain")}</span> <bdi>{offer.amount}</bdi>
          </SubmitButton>
        </>
      )}
      {offer && (
        <>
          <SubmitButton intent="abandon" className="button button-soft">
            {t(offer.isOrder ? "payment.changeOrder" : "payment.cancel")}
          </SubmitButton>
          {offer.isOrder && (
            <p className="hint centred">{t("payment.heldUntil", { time: offer.deadline })}</p>
          )}
        </>
      )}
    </Form>
  );
}
