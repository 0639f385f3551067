import type { ReactElement } from "react";
import { LIMITS } from "~/domain/limits";
import { formatPercent } from "~/domain/money-format";
import type { ControlOf } from "~/kit/use-controls";
import { Field, SelectField } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { useUpdateButton } from "~/ui/use-update-button";
import { useCart } from "../cart/use-cart";
import { TimeField } from "../schedule/time-field";
import { DeliveryFields } from "./address-fields";
import type { OrderFormView } from "./checkout.server";
import { CustomerFields } from "./customer-fields";
import { PaymentChoice } from "./payment-choice";

interface Props {
  readonly view: OrderFormView;
  readonly control: ControlOf;
  readonly total: number;
  readonly seen: string | undefined;
}

export function OrderFields({ view, control, seen, total }: Props): ReactElement {
  const t = useTranslate();
  const { tables, addressForm, place, time, promise, tips, round } = view;
  const shown = (
    <>
      <input type="hidden" name="seen" value={seen} />
      {round && <input type="hidden" name="seenRound" value={round.kind} />}
    </>
  );
  const note = (
    <Field {...control("note")} label={t("contact.note")} multiline maxLength={LIMITS.orderNote} />
  );
  if (round?.kind === "further")
    return (
      <div className="stack">
        {shown}
        <Notice>{t("table.furtherRound", { name: round.tableName })}</Notice>
        <details open={Boolean(control("note").defaultValue)} suppressHydrationWarning>
          <summary className="text-button">{t("table.addNote")}</summary>
          {note}
        </details>
      </div>
    );
  return (
    <div className="checkout-fields">
      {shown}
      <fieldset>
        <legend>{t("contact.title")}</legend>
        {view.isGuest && (
          <p className="hint">
            {t("checkout.haveAccount")}{" "}
            <button type="submit" className="text-button inline" name="intent" value="log-in">
              {t("login.title")}
            </button>
          </p>
        )}
        <CustomerFields control={control} passcode={view.passcode} />
        {tables.length > 0 && (
          <SelectField
            {...control("table")}
            label={t("checkout.table")}
            prompt={t("checkout.chooseTable")}
            options={tables.map(({ id, name }) => ({ value: String(id), label: name }))}
          />
        )}
      </fieldset>
      {view.asksForCar && <CarFields control={control} />}
      {addressForm && place && (
        <DeliveryFields view={view} form={addressForm} place={place} control={control} />
      )}
      {time ? (
        <TimeField picker={time} control={control} />
      ) : (
        promise && <p className="quiet">{promise}</p>
      )}
      {round ? (
        <Notice>{t("table.firstRound")}</Notice>
      ) : (
        <PaymentChoice view={view} total={total} control={control} />
      )}
      {tips.offered.length > 0 && <TipField {...tips} />}
      {note}
    </div>
  );
}

function CarFields({ control }: { control: ControlOf }): ReactElement {
  const t = useTranslate();
  return (
    <fieldset className="car-fields">
      <legend>
        {t("checkout.yourCar")} <span className="hint">{t("checkout.carHint")}</span>
      </legend>
      {(["carModel", "carColor", "carPlate"] as const).map((name) => (
        <Field
          key={name}
          {...control(name)}
          label={t(`checkout.${name}`)}
          required={name !== "carPlate"}
          maxLength={LIMITS.carDetail}
        />
      ))}
    </fieldset>
  );
}

/** A tip changes the total. */
function TipField({ offered, chosen }: OrderFormView["tips"]): ReactElement {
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
