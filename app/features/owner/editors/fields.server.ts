// The kinds of field. Each shows one setting of an entry, and writes it back.

import { dateTimeFrom } from "~/domain/clock-text";
import { latinDigits } from "~/domain/digits";
import type { Language } from "~/domain/language";
import type { MessageKey } from "~/domain/messages";
import { fromSignedDecimal, toDecimalText } from "~/domain/money";
import { fingerprint } from "~/domain/text";
import { zoned } from "~/domain/time-zone";
import { amountField } from "~/kit/forms.server";
import type { SelectOption } from "~/ui/field";
import { textFrom, wordingsOf } from "~/v5/venue-file/source";
import { percentage, signedDecimal, type Text } from "~/v5/venue-file/values";
import NAMES from "../../../../locales/cldr/names.json";
import { ownerPicturePath } from "../paths";
import { moneyText } from "../summaries.server";
import { type EditorForm, type Field, put, type Settings } from "./form.server";
import type { FieldView } from "./view";

/** A decimal sign that is left out or misplaced changes an amount by at least this. */
const SLIP_FACTOR = 10;

/** A setting, and how its field is labelled. The field's name is the setting's, unless another is given. */
export interface Bound extends Pick<FieldView, "label" | "hint" | "required"> {
  readonly entry: Settings;
  readonly setting: string;
  readonly name?: string;
}

function bind(
  form: EditorForm,
  { entry, setting, name = setting, ...labelled }: Bound,
  view: Pick<FieldView, "input" | "value" | "options" | "address">,
  read: (typed: string, refuse: (problem: string) => undefined) => unknown = (typed) => typed,
): Field {
  const field = form.field({ name, ...labelled, ...view });
  const refuse = (problem: string): undefined => void form.refuse(field, problem);
  form.onChange([field], () => put(entry, setting, field.typed && read(field.typed, refuse)));
  return field;
}

/** One field for each of the venue's languages. */
export function textFields(form: EditorForm, { entry, setting, label, required }: Bound): Field[] {
  const { source, firstLanguage } = form.venue;
  const wordings = wordingsOf(entry[setting] as Text | undefined, firstLanguage);
  const fields = source.languages.map((language) =>
    form.field({
      name: `${setting}-${language}`,
      label: source.languages.length > 1 ? `${label} · ${NAMES[language]}` : label,
      input: setting === "description" ? "long" : "text",
      value: wordings[language] ?? "",
      required: required && language === firstLanguage,
      language,
    }),
  );
  form.onChange(fields, () => {
    for (const { view, typed } of fields) put(wordings, view.language as Language, typed);
    put(entry, setting, textFrom(wordings, firstLanguage));
  });
  return fields;
}

export function amountInput(form: EditorForm, bound: Bound, mayBeNegative = false): Field {
  const { context, venue } = form;
  const { currency } = venue;
  const saved = (): number | undefined => signedDecimal.safeParse(bound.entry[bound.setting]).data;
  const before = saved();
  const value = before?.toFixed(currency.digits) ?? "";
  // A phone's decimal keypad has no minus.
  const view = { input: mayBeNegative ? "text" : "decimal", value } as const;
  const field = bind(
    form,
    { ...bound, label: `${bound.label} (${currency.code})` },
    view,
    (typed, refuse) => {
      const unsigned = mayBeNegative ? typed.replace(/^[-−]\s*/, "") : typed;
      const { data, error } = amountField(context.t, currency).safeParse(unsigned);
      if (error) return refuse(error.issues[0]?.message ?? "");
      return `${unsigned === typed ? "" : "-"}${toDecimalText(data, currency)}`;
    },
  );
  form.onChange([field], () => {
    const after = saved();
    if (!before || !after) return;
    const sizes = [before, after].map((each) => Math.abs(fromSignedDecimal(each, currency)));
    if (Math.max(...sizes) < SLIP_FACTOR * Math.min(...sizes)) return;
    const [from, to] = [moneyText(context, venue, before), moneyText(context, venue, after)];
    form.doubts.push(form.problemAt(field, context.t("owner.bigChange", { from, to })).message);
  });
  return field;
}

export function countInput(
  form: EditorForm,
  bound: Bound,
  minimum: number,
  maximum: number,
): Field {
  const view = {
    input: minimum < 0 ? "text" : "numeric",
    value: String(bound.entry[bound.setting] ?? ""),
  } as const;
  return bind(form, bound, view, (typed, refuse) => {
    const count = /^-?\d+$/.test(latinDigits(typed)) ? Number(latinDigits(typed)) : Number.NaN;
    return count >= minimum && count <= maximum
      ? count
      : refuse(form.context.t("item.count_out_of_range", { minimum, maximum }));
  });
}

export function percentInput(form: EditorForm, bound: Bound): Field {
  const view = { input: "decimal", value: String(bound.entry[bound.setting] ?? "") } as const;
  return bind(form, bound, view, (typed, refuse) => {
    const { data } = percentage.safeParse(typed.replace(",", ".").replace(/[%٪]/, ""));
    return data || refuse(form.context.t("owner.percentInvalid"));
  });
}

export function plainInput(form: EditorForm, bound: Bound): Field {
  return bind(form, bound, { input: "text", value: String(bound.entry[bound.setting] ?? "") });
}

export function checkInput(form: EditorForm, bound: Bound): Field {
  return bind(
    form,
    bound,
    { input: "check", value: bound.entry[bound.setting] === true ? "on" : "" },
    Boolean,
  );
}

export function selectInput(
  form: EditorForm,
  bound: Bound,
  options: readonly SelectOption[],
): Field {
  return bind(form, bound, {
    input: "select",
    value: String(bound.entry[bound.setting] ?? "").trim(),
    options,
  });
}

export function photoInput(form: EditorForm, bound: Bound): Field {
  const value = String(bound.entry[bound.setting] ?? "").trim();
  const stored = form.venue.published.pictures[value];
  return bind(form, bound, { input: "photo", value, address: stored && ownerPicturePath(stored) });
}

/** A box for each value that a list may have. Those that stay keep their order. */
export function checkList(
  form: EditorForm,
  entry: Settings,
  setting: string,
  options: readonly SelectOption[],
): Field[] {
  const listed = ((entry[setting] ?? []) as unknown[]).map(String);
  const fields = options.map(({ value, label }) =>
    form.field({
      name: fingerprint(value),
      label,
      input: "check",
      value: listed.includes(value) ? "on" : "",
    }),
  );
  form.onChange(fields, () => {
    const ticked = options.filter((_, index) => fields[index]?.typed).map(({ value }) => value);
    const list = [...new Set([...listed.filter((value) => ticked.includes(value)), ...ticked])];
    put(entry, setting, list.length > 0 && list);
  });
  return fields;
}

/** `from` and `to`. One that was written with a time of day keeps a field for it. */
export function dateInputs(form: EditorForm, entry: Settings, isRequired = false): Field[] {
  const { t } = form.context;
  const fields = (["from", "to"] as const).map((setting) => {
    const iso = dateTimeFrom(String(entry[setting] ?? "")) ?? "";
    const value = iso.endsWith("Z")
      ? zoned(Date.parse(iso), form.venue.timeZone)
          .toPlainDateTime()
          .toString({ smallestUnit: "minute" })
      : iso;
    const bound = {
      entry,
      setting,
      label: t(`owner.${setting}`),
      required: isRequired && setting === "from",
    };
    const view = { input: value.includes("T") ? "datetime-local" : "date", value } as const;
    return bind(
      form,
      bound,
      view,
      (typed, refuse) => dateTimeFrom(typed) ?? refuse(t("owner.dateInvalid")),
    );
  });
  form.onChange(fields, () => {
    const [from, to] = [entry.from, entry.to].map((date) =>
      String(date ?? "").slice(0, "YYYY-MM-DD".length),
    );
    if (from && to && to < from) form.refuse(fields[1], t("owner.endsBeforeStart"));
  });
  return fields;
}

/** For an editor's `finish`: one of these fields must be filled in. */
export function requireOne(
  form: EditorForm,
  fields: readonly Field[],
  problem: MessageKey = "owner.missing",
): void {
  if (!fields.some(({ typed }) => typed)) form.refuse(fields[0], form.context.t(problem));
}

/** One slip can give food away, so the form's doubts stop a save until this box is ticked. */
export function confirmationBox(form: EditorForm): () => void {
  form.section({ id: "sure" });
  const box = form.field({
    name: "confirm",
    label: form.context.t("desk.confirm"),
    input: "check",
    value: "",
    isOnDemand: true,
  });
  return () => {
    if (box.typed) return;
    // A field shows only its first problem, and the one tick must confirm nothing unseen.
    for (const [index, message] of form.doubts.entries())
      form.problems.push(index === 0 ? { message, field: box.view.name } : { message });
  };
}
