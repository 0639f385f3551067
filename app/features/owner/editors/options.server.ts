import { LIMITS } from "~/domain/limits";
import { fingerprint } from "~/domain/text";
import { type Entry, isRecord, itemsOf, recordsIn } from "~/v5/venue-file/source";
import { OWNER_PATHS } from "../paths";
import { moneyText } from "../summaries.server";
import { nameFields, rowSections } from "./entries.server";
import {
  amountInput,
  checkInput,
  countInput,
  plainInput,
  requireOne,
  textFields,
} from "./fields.server";
import {
  type EditorForm,
  type Field,
  isChanged,
  type OpenEditor,
  put,
  type Settings,
} from "./form.server";
import { allergenBoxes, groupsOf } from "./item.server";

const MOST_CALORIES = 9999;

export const optionsEditor: OpenEditor = (form, query) => {
  const { context, venue } = form;
  const { t } = context;
  const { source } = venue;
  const key = query.get("key");
  const group = key === null ? { name: "" } : groupsOf(venue).get(key);
  if (!group) return undefined;
  const names = textFields(form, {
    entry: group,
    setting: "name",
    label: t("owner.name"),
    required: true,
  });
  for (const [setting, least] of [
    ["min", 0],
    ["max", 1],
  ] as const) {
    const field = countInput(
      form,
      { entry: group, setting, label: t(`owner.${setting}`) },
      least,
      LIMITS.lineCount,
    );
    form.whenRefused(group, setting, field, t(`owner.${setting}Refused`));
  }
  const entries = recordsIn(group, "options");
  const goesBySize = entries.some(({ price, calories }) => isRecord(price) || isRecord(calories));
  const newSize = goesBySize
    ? plainInput(form, {
        entry: {},
        setting: "size",
        label: t("owner.newSize"),
        hint: t("owner.newSizeHint"),
      })
    : undefined;
  const dishOf = ({ item, size }: Entry): string =>
    [venue.word(venue.find(itemsOf(source), String(item))?.name), size].filter(Boolean).join(" / ");
  const options = rowSections(form, {
    id: "option",
    entries,
    spare: [entries.length > 0 ? 2 : 5, t("owner.addOption")],
    head: (option) => ({
      key: venue.keyOf(option) || `${option.item}/${option.size}`,
      title: venue.word(option.name) || dishOf(option),
      summary: moneyText(context, venue, option.price),
    }),
    fields(option, isNew) {
      // An option that is a dish has that dish's name and allergens.
      const name = option.item ? undefined : nameFields(form, option, isNew);
      const finishFigures = (["price", "calories"] as const).map((setting) =>
        figureFields(form, option, setting, newSize),
      );
      checkInput(form, { entry: option, setting: "default", label: t("owner.byDefault") });
      if (!option.item) {
        form.heading(t("food.allergens"));
        allergenBoxes(form, option);
      }
      return (siblings) => {
        name?.settle(siblings);
        for (const finish of finishFigures) finish();
      };
    },
  });
  return {
    heading: key === null ? t("owner.addGroup") : venue.word(group.name),
    back: OWNER_PATHS.options,
    finish() {
      requireOne(form, names);
      const list = options();
      put(group, "options", list);
      if (list.length === 0) form.refuse(undefined, t("owner.optionMissing"));
      if (key !== null || !group.name) return;
      let fresh = venue.keyOf(group);
      for (let count = 2; groupsOf(venue).has(fresh); count++)
        fresh = `${venue.keyOf(group)} ${count}`;
      source.modifiers = { ...source.modifiers, [fresh]: group };
    },
    remove:
      key === null
        ? undefined
        : () => {
            delete source.modifiers?.[key];
            for (const item of itemsOf(source).filter(({ modifiers }) => modifiers?.includes(key)))
              put(
                item,
                "modifiers",
                item.modifiers?.filter((each) => each !== key),
              );
          },
  };
};

/** One field, or one for each size. A size must have its figure here before an item can be given that size. */
function figureFields(
  form: EditorForm,
  option: Entry,
  setting: "price" | "calories",
  newSize: Field | undefined,
): () => void {
  const { t } = form.context;
  const input = (entry: Settings, at: string, name: string, size?: string): Field => {
    const label = [t(setting === "price" ? "owner.extraPrice" : "owner.calories"), size]
      .filter(Boolean)
      .join(" · ");
    const bound = { entry, setting: at, name, label, required: Boolean(size) };
    return setting === "price"
      ? amountInput(form, bound, true)
      : countInput(form, bound, -MOST_CALORIES, MOST_CALORIES);
  };
  const bySize = option[setting];
  if (!isRecord(bySize)) {
    input(option, setting, setting);
    return () => undefined;
  }
  const fields = Object.keys(bySize).map((size) =>
    input(bySize, size, `${setting}-${fingerprint(size)}`, size),
  );
  const added: Settings = {};
  const extra = input(added, "figure", `${setting}-new`, t("owner.newSize"));
  return () => {
    for (const field of fields) requireOne(form, [field]);
    if (!newSize || !(isChanged(newSize) || isChanged(extra))) return;
    for (const field of [newSize, extra]) requireOne(form, [field]);
    option[setting] = { ...bySize, [newSize.typed]: added.figure };
  };
}
