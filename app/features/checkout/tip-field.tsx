import type { ReactElement } from "react";
import { formatPercent } from "~/domain/money-format";
import { useTranslate } from "~/ui/messages";
import { useUpdateButton } from "~/ui/use-update-button";
import { useCart } from "../cart/use-cart";
import type { OrderFormView } from "./order-form.server";

/** A tip changes the total. */
export function TipField({ offered, chosen }: OrderFormView["tips"]): ReactElement {
  const t = useTranslate();
  const { money } = useCart();
  const update = useUpdateButton(t("checkout.updateTotal"), "tip");
  return (
    <fieldset id="tip">
      <legend>{t("bill.tip")}</legend>
      <div className="tips">
        {[0, ...offered].map((percent) => (
          <label key={percent} className="option">
            <input
              type="radio"
              name="tip"
              value={percent}
              defaultChecked={percent === chosen}
              onChange={update.press}
            />
            <span>
              {percent === 0
                ? t("checkout.noTip")
                : t("checkout.tipPercent", { percent: formatPercent(percent, money) })}
            </span>
          </label>
        ))}
      </div>
      {update.button}
    </fieldset>
  );
}
