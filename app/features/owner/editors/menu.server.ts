import { LANGUAGES, type Language, matchLanguage } from "~/domain/language";
import type { SelectOption } from "~/ui/field";
import { categoriesOf, type Entry, type SourceCategory } from "~/v5/venue-file/source";
import NAMES from "../../../../locales/cldr/names.json";
import type { OwnedVenue } from "../owner.server";
import { OWNER_PATHS } from "../paths";
import { nameFields, positionInput, removeFrom } from "./entries.server";
import { checkInput, photoInput, requireOne, textFields } from "./fields.server";
import type { EditorForm, OpenEditor, Settings } from "./form.server";

export function choicesOf(venue: OwnedVenue, entries: readonly Entry[]): SelectOption[] {
  return entries.map((entry) => ({ value: venue.keyOf(entry), label: venue.word(entry.name) }));
}

export function descriptionFields(form: EditorForm, entry: Settings): void {
  textFields(form, { entry, setting: "description", label: form.context.t("owner.description") });
}

export const venueEditor: OpenEditor = (form) => {
  const { t } = form.context;
  const { source } = form.venue;
  const names = textFields(form, {
    entry: source,
    setting: "name",
    label: t("owner.name"),
    required: true,
  });
  descriptionFields(form, source);
  for (const setting of ["logo", "cover"] as const)
    photoInput(form, { entry: source, setting, label: t(`owner.${setting}`) });
  const others = LANGUAGES.filter((code) => !source.languages.includes(code));
  const added = form.field({
    name: "language",
    label: t("owner.addLanguage"),
    input: "select",
    value: "",
    options: [
      { value: "", label: t("owner.none") },
      ...others.map((value) => ({ value, label: NAMES[value] })),
    ],
  });
  form.onChange([added], () => source.languages.push(matchLanguage(added.typed) as Language));
  return {
    heading: t("owner.venue"),
    back: OWNER_PATHS.home,
    finish: () => requireOne(form, names),
  };
};

export const categoryEditor: OpenEditor = (form, query) => {
  const { venue } = form;
  const { t } = form.context;
  const { menu } = venue.source;
  const isNew = !query.has("key");
  const category: SourceCategory | undefined = isNew
    ? { name: "" }
    : venue.find(categoriesOf(venue.source), query.get("key"));
  if (!category) return undefined;
  const siblings =
    menu.find(({ subcategories }) => subcategories?.includes(category))?.subcategories ?? menu;
  const name = nameFields(form, category, isNew);
  descriptionFields(form, category);
  const options = [{ value: "", label: t("owner.none") }, ...choicesOf(venue, menu)];
  const parent =
    isNew &&
    menu.length > 0 &&
    form.field({ name: "parent", label: t("owner.parent"), input: "select", value: "", options });
  if (!isNew) positionInput(form, siblings, category);
  checkInput(form, { entry: category, setting: "hidden", label: t("owner.hideIt") });
  const isEmpty = !category.items?.length && !category.subcategories?.length;
  return {
    heading: isNew ? t("owner.addCategory") : venue.word(category.name),
    back: OWNER_PATHS.menu,
    finish() {
      const above = parent && venue.find(menu, parent.typed);
      if (above) above.subcategories ??= [];
      const list = (above || undefined)?.subcategories ?? siblings;
      name.settle(list, categoriesOf(venue.source));
      if (isNew) list.push(category);
    },
    remove: !isNew && isEmpty ? () => removeFrom(siblings, category) : undefined,
  };
};
