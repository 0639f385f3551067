import { Banknote, CreditCard, HandCoins } from "lucide-react";
import type { ReactElement } from "react";
import { isOnline, PAYMENT_TYPE, type PaymentMethod } from "~/domain/payment";
import type { Control } from "~/kit/use-controls";
import { FieldError } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { useVenue } from "../page/use-shell";

const ICONS: Partial<Record<PaymentMethod, ReactElement>> = {
  cash: <Banknote />,
  later: <HandCoins />,
};

export function PaymentField({
  payments,
  control,
}: {
  payments: readonly PaymentMethod[];
  control: Control;
}): ReactElement {
  const t = useTranslate();
  const { hasPracticeGateway } = useVenue();
  const { id, name, defaultValue, error } = control;
  const chosen =
    payments.find((method) => String(PAYMENT_TYPE[method]) === defaultValue) ?? payments[0];
  return (
    <fieldset>
      <legend>{t("pay.title")}</legend>
      <FieldError id={`${id}-error`} message={error} />
      <div className="option-cards">
        {payments.map((method, index) => (
          <label key={method} className="option">
            <input
              id={index === 0 ? id : undefined}
              type="radio"
              name={name}
              value={PAYMENT_TYPE[method]}
              defaultChecked={method === chosen}
            />
            <span>
              <strong>{t(`pay.${method}`)}</strong>{" "}
              <span className="hint">
                {isOnline(method)
                  ? t(hasPracticeGateway ? "pay.practiceHint" : "pay.onlineHint")
                  : t(`pay.${method}Hint`)}
              </span>
            </span>
            {ICONS[method] ?? <CreditCard />}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
