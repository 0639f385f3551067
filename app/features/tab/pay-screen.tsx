import { Form, Link, useLocation } from "@remix-run/react";
import { Banknote, CreditCard, Wallet } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import type { ShareMethod } from "~/domain/tab";
import type { FormAnswer } from "~/kit/form-answer";
import { PageHead, SubmitButton } from "~/kit/form-parts";
import { useControls } from "~/kit/use-controls";
import { PhoneField } from "~/ui/contact-fields";
import { FieldError } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { ScreenStyles } from "~/ui/screen-styles";
import css from "../invitation/party.css?inline";
import { LineText } from "./part-choices";
import type { PayView } from "./pay.server";

const ICONS: Partial<Record<ShareMethod, ReactElement>> = {
  cash: <Banknote />,
  wallet: <Wallet />,
};

export function PayScreen({
  view,
  answer,
}: {
  view: PayView;
  answer: FormAnswer | undefined;
}): ReactElement {
  const t = useTranslate();
  const { pathname, search } = useLocation();
  const { tips, methods } = view;
  const control = useControls(answer, { tip: "0", method: methods[0]?.method });
  const [tip, method, phone] = [control("tip"), control("method"), control("phone")];
  const chosen = methods.find((each) => each.method === method.defaultValue) ?? methods[0];
  // Without JavaScript the button could not follow the tip, so each tip names its own total.
  const [percent, setPercent] = useState<string>();
  useEffect(
    () => setPercent(document.querySelector<HTMLInputElement>("[name=tip]:checked")?.value ?? "0"),
    [],
  );
  const total =
    tips.length === 1 ? view.amount : tips.find((each) => String(each.percent) === percent)?.total;
  return (
    <Form
      className="page page-narrow page-form party-fields"
      method="post"
      action={pathname + search}
      noValidate
    >
      <ScreenStyles css={css} />
      <PageHead title={t("table.payTitle")} back={view.back} answer={answer} control={control} />
      <input type="hidden" name="key" value={view.key} />
      <input type="hidden" name="seenAmount" value={view.seenAmount} />
      <section className="panel">
        <p className="party-owed">
          {view.what} <bdi>{view.amount}</bdi>
        </p>
        {view.lines.length > 0 && (
          <ul>
            {view.lines.map((line) => (
              <li key={line.value} className="option">
                <LineText line={line} />
              </li>
            ))}
          </ul>
        )}
      </section>
      {tips.length > 1 && (
        <fieldset>
          <legend>{t("bill.tip")}</legend>
          <div className="option-cards">
            {tips.map((each) => (
              <label key={each.percent} className="option">
                <input
                  type="radio"
                  name="tip"
                  value={each.percent}
                  onChange={({ target }) => setPercent(target.value)}
                  defaultChecked={String(each.percent) === tip.defaultValue}
                />
                <span>{each.label}</span> <bdi>{t("table.youPay", { amount: each.total })}</bdi>
              </label>
            ))}
          </div>
        </fieldset>
      )}
      <fieldset>
        <legend>{t("pay.title")}</legend>
        <FieldError id={`${method.id}-error`} message={method.error} />
        {!chosen && <Notice tone="problem">{t("pay.none")}</Notice>}
        <div className={chosen && "option-cards"}>
          {methods.map((each, index) => (
            <label key={each.method} className="option">
              <input
                id={index === 0 ? method.id : undefined}
                type="radio"
                name="method"
                value={each.method}
                defaultChecked={each === chosen}
              />
              <span>
                <strong>{each.name}</strong> <span className="hint">{each.hint}</span>
              </span>
              {ICONS[each.method] ?? <CreditCard />}
            </label>
          ))}
        </div>
        {view.loginPath && (
          <Link className="text-button" to={view.loginPath}>
            {t("table.logInForWallet")}
          </Link>
        )}
      </fieldset>
      {(phone.error || phone.defaultValue) && (
        <PhoneField {...phone} label={t("contact.phone")} required />
      )}
      {chosen && (
        <SubmitButton intent="pay-share" className={total ? "button button-split" : "button"}>
          <span>{t("wallet.buy")}</span> {total && <bdi>{total}</bdi>}
        </SubmitButton>
      )}
    </Form>
  );
}
