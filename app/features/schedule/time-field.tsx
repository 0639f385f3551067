import { type ReactElement, useEffect, useRef, useState } from "react";
import { MINUTE_MS } from "~/domain/duration";
import type { ControlOf } from "~/kit/use-controls";
import { FieldError, SelectField } from "~/ui/field";
import { useTranslate } from "~/ui/messages";
import { Segments } from "~/ui/segments";
import { useUpdateButton } from "~/ui/use-update-button";
import type { PickerDay, PickerSlot, TimePicker } from "./picker.server";

interface Props {
  readonly picker: TimePicker;
  readonly control: ControlOf;
}

export function TimeField({ picker, control }: Props): ReactElement {
  const t = useTranslate();
  const { takesNow, days, when, promise } = picker;
  const later = <SlotFields picker={picker} control={control} />;
  const { id, error } = control("slot");
  const choices = (["now", "later"] as const).map((value) => ({
    value,
    label: t(`time.${value}`),
  }));
  return (
    <fieldset id="when">
      <legend>{t("time.title")}</legend>
      {takesNow && days.length > 0 ? (
        <Segments
          name="when"
          label={t("time.title")}
          options={choices}
          initial={error ? "later" : control("when").defaultValue || when}
        >
          {promise && (
            <p className="quiet" data-for="now">
              {promise}
            </p>
          )}
          {later}
        </Segments>
      ) : (
        <>
          <input type="hidden" name="when" value={when} />
          {days.length > 0 ? later : <FieldError id={id} message={error ?? picker.lapse} />}
          {days.length === 0 && takesNow && (
            <p>
              {t("time.onlyNow")} {promise}
            </p>
          )}
        </>
      )}
    </fieldset>
  );
}

function SlotFields({ picker, control }: Props): ReactElement {
  const t = useTranslate();
  const { days } = picker;
  const update = useUpdateButton(t("time.showTimes"), "when");
  const fields = useRef<HTMLDivElement>(null);
  const [dayField, slotField] = [control("day"), control("slot")];
  const [choice, setChoice] = useState(
    dayField.defaultValue
      ? { day: dayField.defaultValue, slot: slotField.defaultValue ?? "" }
      : { day: picker.day, slot: picker.slot },
  );
  const readChoice = (): void => {
    const [day = "", slot = ""] = [...(fields.current?.querySelectorAll("select") ?? [])].map(
      ({ value }) => value,
    );
    setChoice({ day, slot });
  };
  // Also for what was chosen before the page was hydrated.
  useEffect(readChoice, []);

  const day = days.find(({ value }) => value === choice.day) ?? days[0];
  const slot = slotOn(day, days, choice);
  const options = (day?.slots ?? []).map((each) => {
    const [, time, isFull] = each;
    return {
      value: startOf(each),
      label: isFull ? t("time.full", { time }) : time,
      disabled: isFull,
    };
  });
  return (
    <div ref={fields} className="slot-fields" data-for="later">
      <SelectField
        id={dayField.id}
        name="day"
        label={t("time.day")}
        options={days}
        value={day?.value}
        onChange={readChoice}
      />
      {update.button}
      <SelectField
        id={slotField.id}
        name="slot"
        label={t("time.slot")}
        prompt={slot ? undefined : t("time.chooseSlot")}
        options={options}
        value={slot}
        onChange={readChoice}
        error={slotField.error ?? (slot ? undefined : picker.lapse)}
      />
    </div>
  );
}

function startOf([minute]: PickerSlot): string {
  return new Date(minute * MINUTE_MS).toISOString();
}

/** A change of day keeps the clock time, if that day has room then. No other time is put in its place. */
function slotOn(
  day: PickerDay | undefined,
  days: readonly PickerDay[],
  choice: { day: string; slot: string },
): string {
  const minute = Date.parse(choice.slot) / MINUTE_MS;
  const time = days.flatMap(({ slots }) => slots).find(([start]) => start === minute)?.[1];
  const same =
    day?.value === choice.day && day.slots.find(([, label, isFull]) => label === time && !isFull);
  return same ? startOf(same) : "";
}
