import type { Language } from "~/domain/language";
import {
  categoriesOf,
  isRecord,
  type Source,
  type SourceCategory,
  type SourceItem,
} from "~/v5/venue-file/source";
import type { ImportReport } from "../report";
import { isPriced } from "../sheets/dishes";
import { WORDS } from "../sheets/headers/words";
import { describeLine, type Wording } from "../sheets/line";
import type { SheetMenu } from "../sheets/read-menu";
import { matchItems } from "./match-items";
import { MenuEditor } from "./menu-editor";
import { mergeGroups } from "./merge-groups";
import { languageShownBy } from "./sheet-language";
import { updateItem } from "./update-item";

export interface MergeOptions {
  /** Of the columns that name no language. */
  readonly language?: Language | undefined;
  /** Takes the items that the sheet does not list off the menu. */
  readonly replace?: boolean | undefined;
}

/** Updates `source` in place. Whatever the sheet does not mention stays as it is. */
export function mergeSheet(
  source: Source,
  menu: SheetMenu,
  options: MergeOptions,
  report: ImportReport,
): void {
  const { dishes, groups } = menu;
  const shown = languageShownBy(menu, source.languages);
  const spoken = source.languages.find((language) => language === shown);
  const editor = new MenuEditor(source, options.language ?? spoken ?? source.languages[0]);
  mergeGroups(editor, source, groups);
  const shelved = categoriesOf(source).flatMap((category) =>
    (category.items ?? []).map((item) => ({ item, category })),
  );
  const matches = matchItems(editor, shelved, dishes, report);
  const itemKeys = new Set(shelved.map(({ item }) => editor.keyOf(item)));
  const shelfFor = shelves(
    editor,
    source,
    dishes.flatMap(({ category }) => category),
  );
  const placed = new Map<SourceItem, SourceCategory>();

  for (const dish of dishes) {
    const match = matches.get(dish);
    if (match && dish.hidden) match.item.hidden = true;
    if (match && !match.item.hidden && dish.portions.some(({ price }) => !price))
      report.note("sheet.oldPrice", `${dish.row.label()}: ${editor.nameOf(match.item)}`);
    if (match && editor.wasCalled(match.item, dish.name))
      report.note("sheet.renamed", `${describeLine(dish)} → ${editor.nameOf(match.item)}`);
    if (!isPriced(dish)) continue;
    const category =
      match &&
      (dish.category.length === 0 || isUnder(editor, source, match.category, dish.category))
        ? match.category
        : shelfFor(dish.category);
    const item = match?.item ?? editor.create(dish.name, itemKeys, editor.keyOf(category));
    updateItem(editor, source, item, dish, report);
    placed.set(item, category);
  }

  const matched = new Set([...matches.values()].map(({ item }) => item));
  const unlisted = shelved.map(({ item }) => item).filter((item) => !matched.has(item));
  const dropped = new Set(options.replace ? withoutMentioned(editor, source, unlisted) : []);
  for (const item of unlisted.filter(({ hidden }) => !hidden && !options.replace))
    report.note("sheet.kept", editor.nameOf(item), "replace");
  reshelve(
    editor,
    source,
    placed,
    dropped,
    unlisted.every(({ hidden }) => hidden) || options.replace === true,
  );
}

/** A sheet with no subcategories leaves an item in the one that it has been given. */
function isUnder(
  editor: MenuEditor,
  { menu }: Source,
  current: SourceCategory,
  [wanted, child]: readonly Wording[],
): boolean {
  const parent = menu.find(({ subcategories }) => subcategories?.includes(current));
  return Boolean(parent && wanted && !child && editor.find([parent, current], wanted));
}

/** Finds or makes the category at a path. */
function shelves(
  editor: MenuEditor,
  source: Source,
  listed: readonly Wording[],
): (path: readonly Wording[]) => SourceCategory {
  const keys = new Set(categoriesOf(source).map((category) => editor.keyOf(category)));
  const known = new Map<string, SourceCategory>();
  const within = (siblings: SourceCategory[], name: Wording, parentKey: string): SourceCategory => {
    const found = editor.find(siblings, name, listed);
    // A category is spelt as it first was, and only gains translations.
    if (!found) siblings.push(editor.create(name, keys, parentKey));
    else if (!editor.wasCalled(found, name))
      editor.rename(
        found,
        Object.fromEntries(
          Object.entries(name).filter(([, text]) => !editor.find([found], { bare: text })),
        ),
      );
    return found ?? (siblings.at(-1) as SourceCategory);
  };
  const find = ([top, child]: readonly Wording[]): SourceCategory => {
    const parent = within(
      source.menu,
      top ?? { [source.languages[0]]: WORDS[source.languages[0]].menu },
      "menu",
    );
    if (!child) return parent;
    parent.subcategories ??= [];
    return within(parent.subcategories, child, editor.keyOf(parent));
  };
  return (path) => {
    const key = JSON.stringify(path);
    const category = known.get(key) ?? find(path);
    known.set(key, category);
    return category;
  };
}

/** The names that other settings refer to. */
function mentions(
  { smart_categories, discounts, coupons, banners, suggestions, modifiers = {} }: Source,
  ...fields: string[]
): Set<string> {
  const options = Object.values(modifiers).flatMap((group) =>
    isRecord(group) ? group.options : [],
  );
  const entries = [smart_categories, discounts, coupons, banners, options, { items: suggestions }]
    .flat()
    .filter(isRecord);
  return new Set(
    entries.flatMap((entry) => fields.flatMap((field) => entry[field] ?? [])).map(String),
  );
}

/** An item that a meal, a coupon or another setting names is hidden instead, so that the file stays whole. */
function withoutMentioned(
  editor: MenuEditor,
  source: Source,
  items: readonly SourceItem[],
): SourceItem[] {
  const named = mentions(source, "item", "items");
  for (const item of items) if (named.has(editor.keyOf(item))) item.hidden = true;
  return items.filter((item) => !named.has(editor.keyOf(item)));
}

/** A sheet that lists the whole menu also sets its order. One that lists a part moves nothing that it need not. */
function reshelve(
  editor: MenuEditor,
  source: Source,
  placed: ReadonlyMap<SourceItem, SourceCategory>,
  dropped: ReadonlySet<SourceItem>,
  isWhole: boolean,
): void {
  const arriving = new Map<SourceCategory, SourceItem[]>();
  for (const [item, category] of placed) {
    const listed = arriving.get(category) ?? [];
    listed.push(item);
    arriving.set(category, listed);
  }
  const emptied = new Set<SourceCategory>();
  const named = mentions(source, "category");
  for (const category of categoriesOf(source)) {
    const before = category.items ?? [];
    const staying = before.filter(
      (item) => !dropped.has(item) && (placed.get(item) ?? category) === category,
    );
    const listed = arriving.get(category) ?? [];
    const items = [...new Set(isWhole ? [...listed, ...staying] : [...staying, ...listed])];
    if (category.items || items.length > 0) category.items = items;
    if (before.length > 0 && items.length === 0 && !named.has(editor.keyOf(category)))
      emptied.add(category);
  }
  const order = new Map([...arriving.keys()].map((category, place) => [category, place]));
  const placeOf = (category: SourceCategory): number =>
    Math.min(order.get(category) ?? order.size, ...(category.subcategories ?? []).map(placeOf));
  const tidied = (categories: SourceCategory[]): SourceCategory[] => {
    for (const category of categories)
      if (category.subcategories) category.subcategories = tidied(category.subcategories);
    const kept = categories.filter(
      (category) => !emptied.has(category) || category.subcategories?.length,
    );
    return isWhole ? kept.sort((a, b) => placeOf(a) - placeOf(b)) : kept;
  };
  source.menu = tidied(source.menu);
}
