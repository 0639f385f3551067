import type { ReactElement } from "react";
import { useTranslate } from "~/ui/messages";
import { useUpdateButton } from "~/ui/use-update-button";
import type { OrderFormView } from "./order-form.server";

/** A tip changes the total. */
export function TipField({ offered, chosen }: OrderFormView["tips"]): ReactElement {
  const t = useTranslate();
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
              {percent === 0 ? t("checkout.noTip") : t("checkout.tipPercent", { percent })}
            </span>
          </label>
        ))}
      </div>
      {update.button}
    </fieldset>
  );
}
