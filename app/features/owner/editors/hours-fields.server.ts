import { clockTimeFrom } from "~/domain/clock-text";
import { ALL_DAY, type Shift } from "~/domain/hours";
import { weekdayName } from "~/edge/language/formats.server";
import { WEEKDAYS, weeklyHours } from "~/v5/venue-file/values";
import { shiftsText, stateOf } from "../summaries.server";
import { type EditorForm, type Field, isChanged, type Settings } from "./form.server";

const STATES = ["times", "always", "closed"] as const;

interface Day {
  readonly fields: readonly Field[];
  /** As a venue file writes a day's hours. */
  written(): string;
}

/** Whether it is open, its shifts, and one more to fill in. */
function dayFields(form: EditorForm, shifts: readonly Shift[]): Day {
  const { t } = form.context;
  const state = form.field({
    name: "state",
    label: t("more.hours"),
    input: "select",
    value: stateOf(shifts),
    options: STATES.map((value) => ({ value, label: t(`owner.hours_${value}`) })),
  });
  const timed = stateOf(shifts) === "times" ? shifts : [];
  const pairs = Array.from({ length: Math.max(2, timed.length + 1) }, (_, index) =>
    (["from", "to"] as const).map((end) =>
      form.field({
        name: `${end}${index}`,
        label: t(`owner.time_${end}`),
        input: "time",
        value: timed[index]?.[end] ?? "",
      }),
    ),
  );
  const written = (): string => {
    const filled = pairs.filter((pair) => pair.some(({ typed }) => typed));
    // Times that were typed under a day that was closed are meant to open it.
    const isTimed = state.typed === "times" || (!isChanged(state) && filled.flat().some(isChanged));
    if (!isTimed) return state.typed === "always" ? "always" : "closed";
    const unread = (filled.length > 0 ? filled : pairs)
      .flat()
      .find(({ typed }) => !clockTimeFrom(typed));
    if (unread) form.refuse(unread, t("owner.timeInvalid"));
    return filled.map((pair) => pair.map(({ typed }) => clockTimeFrom(typed)).join("-")).join(", ");
  };
  return { fields: [state, ...pairs.flat()], written };
}

/** The same hours on every day, in the section that is open. */
export function dailyHoursFields(form: EditorForm, entry: Settings, setting: string): void {
  const day = dayFields(form, weeklyHours.parse(entry[setting])[0] ?? []);
  form.onChange(day.fields, () => {
    entry[setting] = day.written();
  });
}

/** A folded section for each weekday. Hours that the entry does not have yet are all day. */
export function weeklyHoursFields(form: EditorForm, entry: Settings, setting: string): void {
  const { t, language } = form.context;
  const hours = entry[setting] === undefined ? undefined : weeklyHours.parse(entry[setting]);
  const days = WEEKDAYS.map((id, index) => {
    const shifts = hours ? (hours[index] ?? []) : [ALL_DAY];
    form.section({ id, title: weekdayName(index, language), summary: shiftsText(t, shifts) });
    const day = dayFields(form, shifts);
    const copy = form.field({
      name: "copy",
      label: t("owner.copyHours"),
      input: "check",
      value: "",
    });
    return { id, copy, ...day };
  });
  form.onChange(
    days.flatMap(({ fields, copy }) => [...fields, copy]),
    () => {
      const [copied, another] = days.filter(({ copy }) => copy.typed);
      if (another) form.refuse(another.copy, t("owner.copyOneDay"));
      entry[setting] =
        copied?.written() ?? Object.fromEntries(days.map(({ id, written }) => [id, written()]));
    },
  );
}
