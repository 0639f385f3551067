import { Form, Link, useLocation } from "@remix-run/react";
import { Banknote, CreditCard, Wallet } from "lucide-react";
import type { ReactElement } from "react";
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
import billCss from "./bill.css?inline";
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
  return (
    <Form
      className="page page-narrow page-form party-fields pay-page"
      method="post"
      action={pathname + search}
      noValidate
    >
      <ScreenStyles css={css + billCss + totalFollowingTip(tips)} />
      <PageHead title={t("table.payTitle")} back={view.back} answer={answer} control={control} />
      <input type="hidden" name="key" value={view.key} />
      <input type="hidden" name="seenAmount" value={view.seenAmount} />
      <section className="panel">
        <p className="party-owed">
          {view.what} <bdi>{view.amount}</bdi>
        </p>
        {view.hint && <p className="hint centred">{view.hint}</p>}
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
        <div className="action-bar">
          <SubmitButton intent="pay-share" className="button button-split">
            <span>{t("wallet.buy")}</span>{" "}
            {tips.map(({ percent, total }) => (
              <bdi key={percent} data-tip={tips.length > 1 ? percent : undefined}>
                {total}
              </bdi>
            ))}
          </SubmitButton>
        </div>
      )}
    </Form>
  );
}

/** The button holds each tip's total and CSS shows the chosen one, so that it follows without JavaScript. */
function totalFollowingTip(tips: PayView["tips"]): string {
  const chosen = tips.map(
    ({ percent }) =>
      `.pay-page:has([name=tip][value="${percent}"]:checked) [data-tip="${percent}"]`,
  );
  return `${chosen.join(",")}{display:inline}`;
}
