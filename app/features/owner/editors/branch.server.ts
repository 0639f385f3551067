import { DAY_MINUTES } from "~/domain/duration";
import { sellingTypeNamed } from "~/domain/selling-type";
import { dateInZone } from "~/domain/time-zone";
import { DEFAULT_DELIVERY_MINUTES } from "~/domain/zones";
import { type Entry, isRecord, recordsIn } from "~/v5/venue-file/source";
import { duration } from "~/v5/venue-file/values";
import { OWNER_PATHS } from "../paths";
import { holidayKey, joined } from "../summaries.server";
import { removeFrom } from "./entries.server";
import { amountInput, checkInput, countInput, dateInputs, requireOne } from "./fields.server";
import { type EditorForm, isChanged, type OpenEditor, put, type Settings } from "./form.server";
import { dailyHoursFields, weeklyHoursFields } from "./hours-fields.server";

function branchIn({ venue }: EditorForm, query: URLSearchParams): Entry | undefined {
  return venue.source.branches.find(({ id }) => id === query.get("branch"));
}

/** Shorter hours stop new orders only, and an owner may take them to cancel the rest. */
function sayOrdersStay(form: EditorForm): void {
  form.section({ id: "", hint: form.context.t("owner.ordersStay") });
}

/** A branch's own hours, or with `for` those that it keeps for one way to order or for reservations. */
export const hoursEditor: OpenEditor = (form, query) => {
  const { t } = form.context;
  const branch = branchIn(form, query);
  const type = sellingTypeNamed(query.get("for") ?? "");
  const [entry, setting, label] = type
    ? [branch?.type_hours, type, t(`type.${type}`)]
    : query.has("for")
      ? [branch, "reservation_hours", t("desk.reservations")]
      : [branch, "hours", t("owner.weeklyHours")];
  if (!branch || !isRecord(entry) || entry[setting] === undefined) return undefined;
  sayOrdersStay(form);
  weeklyHoursFields(form, entry, setting);
  return { heading: joined(form.venue.word(branch.name), label), back: OWNER_PATHS.hours };
};

export const holidayEditor: OpenEditor = (form, query) => {
  const { t } = form.context;
  const branch = branchIn(form, query);
  if (!branch) return undefined;
  const list = recordsIn<Settings>(branch, "dated_hours");
  const isNew = !query.has("key");
  const dated = isNew
    ? { hours: "closed" }
    : list.find((each) => holidayKey(branch, each) === query.get("key"));
  if (!dated) return undefined;
  sayOrdersStay(form);
  const dates = dateInputs(form, dated, true);
  (isRecord(dated.hours) ? weeklyHoursFields : dailyHoursFields)(form, dated, "hours");
  return {
    heading: joined(form.venue.word(branch.name), t("owner.holidayHours")),
    back: OWNER_PATHS.hours,
    finish() {
      requireOne(form, dates.slice(0, 1));
      const last = dates.findLast(({ typed }) => typed);
      if (
        last &&
        dates.some(isChanged) &&
        last.typed < dateInZone(form.context.now, form.venue.timeZone)
      )
        form.refuse(last, t("owner.dayPassed"));
      if (isNew) branch.dated_hours = [...list, dated];
    },
    remove: isNew ? undefined : () => removeFrom(list, dated),
  };
};

export const zoneEditor: OpenEditor = (form, query) => {
  const { t } = form.context;
  const zone = form.venue.find(recordsIn(branchIn(form, query) ?? {}, "zones"), query.get("key"));
  if (!zone) return undefined;
  // An empty field must not make delivery free by accident.
  const terms = { fee: zone.fee ?? 0, time: duration.parse(zone.time ?? DEFAULT_DELIVERY_MINUTES) };
  const fee = amountInput(form, {
    entry: terms,
    setting: "fee",
    label: t("owner.fee"),
    required: true,
  });
  amountInput(form, { entry: zone, setting: "min_order", label: t("owner.minimum") });
  const freeOver = amountInput(form, {
    entry: zone,
    setting: "free_over",
    label: t("owner.freeOver"),
  });
  form.whenRefused(zone, "free_over", freeOver, t("owner.aboveZero"));
  const time = countInput(
    form,
    { entry: terms, setting: "time", label: t("owner.minutes"), required: true },
    0,
    30 * DAY_MINUTES,
  );
  form.onChange([fee], () => put(zone, "fee", terms.fee));
  form.onChange([time], () => put(zone, "time", terms.time));
  checkInput(form, { entry: zone, setting: "hidden", label: t("owner.hideIt") });
  return {
    heading: form.venue.word(zone.name),
    back: OWNER_PATHS.zones,
    finish() {
      for (const field of [fee, time]) requireOne(form, [field]);
    },
  };
};
