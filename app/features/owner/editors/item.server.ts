import { ALLERGENS, DIETS } from "~/domain/diet";
import { formatList } from "~/edge/language/formats.server";
import {
  categoriesOf,
  type Entry,
  itemsOf,
  recordsIn,
  type SourceItem,
} from "~/v5/venue-file/source";
import type { OwnedVenue } from "../owner.server";
import { categoryPath } from "../paths";
import { moneyText } from "../summaries.server";
import { nameFields, positionInput, removeFrom, rowSections } from "./entries.server";
import {
  amountInput,
  checkInput,
  checkList,
  countInput,
  photoInput,
  requireOne,
} from "./fields.server";
import { type EditorForm, isChanged, type OpenEditor, put, type Settings } from "./form.server";
import { choicesOf, descriptionFields } from "./menu.server";

const MOST_CALORIES = 99_999;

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
    explain({ path }) {
      if (path[0] !== "modifiers") return undefined;
      if (path.at(-1) === "size") return t("owner.inUse");
      return t("owner.optionsNeedSizes", {
        name: venue.word(groupsOf(venue).get(String(path[1]))?.name),
      });
    },
  };
};

/** An item has one price or sizes, and no price is dropped unless the owner has taken it away. */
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
  const [key, [firstSize] = []] = [venue.keyOf(item), item.sizes];
  const freeOnes = (): number =>
    (item.sizes ?? [item]).filter((each) => Number(each.price) === 0).length;
  const wereFree = freeOnes();
  return () => {
    const list = item.sizes && isChanged(price) ? [] : sizes();
    put(item, "sizes", list.length > 0 && list);
    if (list.length === 0) requireOne(form, [price]);
    else if (price.typed) form.refuse(price, t("owner.priceOrSizes"));
    // A meal that names no size has the first, so it would change with it.
    const options = [...groupsOf(venue).values()].flatMap((group) => recordsIn(group, "options"));
    if (
      firstSize &&
      list[0] !== firstSize &&
      options.some((option) => String(option.item) === key && !option.size)
    )
      form.refuse(undefined, t("owner.inUse"));
    if (freeOnes() > wereFree) form.doubts.push(t("owner.makesFree"));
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
