import { useNavigation } from "@remix-run/react";
import { type ReactElement, useState } from "react";
import type { Control, ControlOf } from "~/kit/use-controls";
import { FieldError, SelectField } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { Notice } from "~/ui/notice";
import { useHydrated } from "~/ui/use-hydrated";
import { useUpdateButton } from "~/ui/use-update-button";
import type { ReserveView } from "./reserve-page.server";

interface Props {
  readonly view: ReserveView;
  readonly control: ControlOf;
}

/** How many, which day, what time and which table. The first two decide the rest. */
export function BookingFields({ view, control }: Props): ReactElement {
  const t = useTranslate();
  const { saved, times, tables } = view;
  const update = useUpdateButton(t("reserve.showTimes"), "when", view.path);
  const isUpdating = useNavigation().formData?.get("intent") === "update";
  const isHydrated = useHydrated();
  const [time, setTime] = useState(saved.time);
  const freeTables = times.find(({ value }) => value === time)?.tableIds;
  const { id, error } = control("time");
  const select = (name: "party" | "date"): Control & { onChange(): void } => ({
    ...control(name),
    defaultValue: saved[name],
    onChange: update.press,
  });
  return (
    <>
      <div id="when" className="stack">
        <div className="reserve-when">
          <SelectField {...select("party")} label={t("reserve.party")} options={view.parties} />
          <SelectField {...select("date")} label={t("time.day")} options={view.days} />
        </div>
        <p className="hint">{t("reserve.largerParty", { limit: view.largestParty })}</p>
        {update.button}
      </div>
      <fieldset id={id} tabIndex={-1} aria-describedby={error && `${id}-error`}>
        <legend>
          {t("time.slot")}{" "}
          {view.stay && <span className="hint">{t("reserve.stay", { time: view.stay })}</span>}
        </legend>
        <FieldError id={`${id}-error`} message={error} />
        {times.length === 0 && <Notice>{t("reserve.noTimes")}</Notice>}
        <div className="times" aria-busy={isUpdating}>
          {times.map(({ value, label }) => (
            <label key={value}>
              <input
                type="radio"
                name="time"
                value={value}
                defaultChecked={value === saved.time}
                onChange={() => setTime(value)}
              />
              <bdi>{label}</bdi>
            </label>
          ))}
        </div>
      </fieldset>
      {tables.length > 0 && (
        <SelectField
          {...control("table")}
          label={t("checkout.table")}
          prompt={t("reserve.anyTable")}
          options={tables.map(({ value, label }) => {
            // Not disabled: a chosen option that is disabled is not sent, and would become "any table".
            const isTaken = isHydrated && freeTables?.includes(Number(value)) === false;
            return { value, label: isTaken ? t("reserve.taken", { table: label }) : label };
          })}
        />
      )}
    </>
  );
}
