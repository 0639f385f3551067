import { ALLERGENS, DIETS } from "~/domain/diet";
import { LANGUAGES, type Language, matchLanguage } from "~/domain/language";
import { formatList } from "~/edge/language/formats.server";
import type { SelectOption } from "~/ui/field";
import {
  categoriesOf,
  type Entry,
  itemsOf,
  type SourceCategory,
  type SourceItem,
} from "~/v5/venue-file/source";
import NAMES from "../../../../locales/cldr/names.json";
import type { OwnedVenue } from "../owner.server";
import { categoryPath, OWNER_PATHS } from "../paths";
import { moneyText } from "../summaries.server";
import { nameFields, positionInput, removeFrom, rowSections } from "./entries.server";
import {
  amountInput,
  checkInput,
  checkList,
  countInput,
  photoInput,
  requireOne,
  textFields,
} from "./fields.server";
import { type EditorForm, isChanged, type OpenEditor, put, type Settings } from "./form.server";

const MOST_CALORIES = 99_999;

export function choicesOf(venue: OwnedVenue, entries: readonly Entry[]): SelectOption[] {
  return entries.map((entry) => ({ value: venue.keyOf(entry), label: venue.word(entry.name) }));
}

function descriptionFields(form: EditorForm, entry: Settings): void {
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

export const itemEditor: OpenEditor = (form, query) => {
  const { venue } = form;
  const { t } = form.context;
  const categories = categoriesOf(venue.source);
  const isNew = !query.has("key");
  const item: SourceItem | undefined = isNew
    ? { name: "" }
    : venue.find(itemsOf(venue.source), query.get("key"));
  const category = isNew
    ? venue.find(categories, query.get("category"))
    : categories.find(({ items }) => item && items?.includes(item));
  if (!item || !category) return undefined;
  const items = category.items ?? [];
  const name = nameFields(form, item, isNew);
  const finishPrices = priceSections(form, item);
  form.section({ id: "about" });
  descriptionFields(form, item);
  photoInput(form, { entry: item, setting: "picture", label: t("owner.photo") });
  checkInput(form, { entry: item, setting: "hidden", label: t("owner.hideIt") });
  foodSections(form, item);
  groupsSection(form, item);
  form.section({ id: "place", title: t("owner.category"), summary: venue.word(category.name) });
  const moved = form.field({
    name: "category",
    label: t("owner.category"),
    input: "select",
    value: venue.keyOf(category),
    options: choicesOf(venue, categories),
  });
  if (!isNew) positionInput(form, items, item);
  return {
    heading: isNew ? t("owner.addItem") : venue.word(item.name),
    back: categoryPath(venue.keyOf(category)),
    finish() {
      const target = venue.find(categories, moved.typed) ?? category;
      name.settle(target.items ?? [], itemsOf(venue.source));
      finishPrices();
      if (!isNew && target === category) return;
      removeFrom(items, item);
      target.items = [...(target.items ?? []), item];
    },
    remove: isNew ? undefined : () => removeFrom(items, item),
    explain: ({ path: [setting, key] }) =>
      setting === "modifiers"
        ? t("owner.optionsNeedSizes", { name: venue.word(groupsOf(venue).get(String(key))?.name) })
        : undefined,
  };
};

/** An item has one price or sizes, so filling in either takes the other away. */
function priceSections(form: EditorForm, item: SourceItem): () => void {
  const { context, venue } = form;
  const { t } = context;
  const figures = (entry: Settings, required: boolean): ReturnType<typeof amountInput> =>
    amountInput(form, { entry, setting: "price", label: t("owner.price"), required });
  const plainPrice = item.sizes ? undefined : figures(item, true);
  const sizes = rowSections(form, {
    id: "size",
    entries: item.sizes ?? [],
    spare: [2, t("owner.addSize")],
    head: (size) => ({
      key: venue.keyOf(size),
      title: venue.word(size.name),
      summary: moneyText(context, venue, size.price),
    }),
    fields(size, isNew) {
      const name = nameFields(form, size, isNew);
      const price = figures(size, true);
      caloriesInput(form, size);
      return (siblings) => {
        name.settle(siblings);
        requireOne(form, [price]);
      };
    },
  });
  if (item.sizes) form.section({ id: "", title: t("owner.onePrice"), summary: "" });
  const price = plainPrice ?? figures(item, false);
  return () => {
    const list = item.sizes && isChanged(price) ? [] : sizes();
    put(item, "sizes", list.length > 0 && list);
    if (list.length > 0) delete item.price;
    else requireOne(form, [price]);
  };
}

function caloriesInput(form: EditorForm, entry: Settings): void {
  countInput(
    form,
    { entry, setting: "calories", label: form.context.t("owner.calories") },
    0,
    MOST_CALORIES,
  );
}

export function allergenBoxes(form: EditorForm, entry: Settings): ReturnType<typeof checkList> {
  const options = ALLERGENS.map((value) => ({ value, label: form.context.t(`food.${value}`) }));
  return checkList(form, entry, "allergens", options);
}

/** With no box ticked the allergens are unknown, which is not the same as none. */
function foodSections(form: EditorForm, item: SourceItem): void {
  const { t, language } = form.context;
  const named = <Name extends (typeof ALLERGENS | typeof DIETS)[number]>(
    all: readonly Name[],
    listed: unknown,
  ): string =>
    formatList(
      all.filter((name) => [listed].flat().includes(name)).map((name) => t(`food.${name}`)),
      language,
    );
  const isFree = Array.isArray(item.allergens) && item.allergens.length === 0;
  const summary =
    named(ALLERGENS, item.allergens) || t(isFree ? "food.noAllergens" : "owner.notStated");
  form.section({
    id: "allergen",
    title: t("food.allergens"),
    summary,
    hint: t("owner.allergensHint"),
  });
  const boxes = allergenBoxes(form, item);
  const none = form.field({
    name: "none",
    label: t("owner.noAllergens"),
    input: "check",
    value: isFree ? "on" : "",
  });
  form.onChange([...boxes, none], () => {
    if (!boxes.some(({ typed }) => typed)) put(item, "allergens", none.typed && []);
  });
  form.section({ id: "diet", title: t("menu.diet"), summary: named(DIETS, item.diets) });
  checkList(
    form,
    item,
    "diets",
    DIETS.map((value) => ({ value, label: t(`food.${value}`) })),
  );
  caloriesInput(form, item);
}

/** The venue's groups of options, by their keys. */
export function groupsOf({ source }: OwnedVenue): Map<string, Entry> {
  return new Map(Object.entries(source.modifiers ?? {}) as [string, Entry][]);
}

function groupsSection(form: EditorForm, item: SourceItem): void {
  const { t, language } = form.context;
  const options = [...groupsOf(form.venue)].map(([value, { name }]) => ({
    value,
    label: form.venue.word(name),
  }));
  const own = options
    .filter(({ value }) => item.modifiers?.includes(value))
    .map(({ label }) => label);
  form.section({
    id: "options",
    title: t("desk.options"),
    summary: formatList(own, language),
    hint: t("owner.groupsHint"),
  });
  checkList(form, item, "modifiers", options);
}
