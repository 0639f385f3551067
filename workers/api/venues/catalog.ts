import { type Keyed, keyOf } from "~/v5/venue-file/keys";
import type { FileAvailability, FileCategory, FileItem } from "~/v5/venue-file/menu";
import type { FileQuestion } from "~/v5/venue-file/survey";
import type { Text } from "~/v5/venue-file/values";
import type { VenueFile } from "~/v5/venue-file/venue";
import { type CatalogGroup, linkDishes, numberGroups } from "./catalog-options";
import type { IdBook, Numbered } from "./id-book";

export type CatalogSize = Numbered<NonNullable<FileItem["sizes"]>[number]> & {
  readonly key: string;
};

export interface CatalogCategory extends Numbered<FileCategory> {
  readonly parent: CatalogCategory | undefined;
}

export interface CatalogItem extends Numbered<Omit<FileItem, "sizes">> {
  readonly category: CatalogCategory;
  readonly tagIds: number[];
  readonly ingredientIds: number[];
  readonly sizes: readonly CatalogSize[];
  readonly groups: readonly CatalogGroup[];
}

interface NumberedQuestion extends Numbered<Omit<FileQuestion, "options">> {
  readonly options: readonly Numbered<{ name: Text }>[];
}

/** A venue file's menu, in all its languages, with an id on every entry. */
export interface Catalog {
  readonly categories: readonly CatalogCategory[];
  readonly items: ReadonlyMap<number, CatalogItem>;
  readonly banners: readonly Numbered<VenueFile["banners"][number]>[];
  readonly packages: readonly Numbered<NonNullable<VenueFile["wallet"]>["packages"][number]>[];
  readonly questions: readonly NumberedQuestion[];
  readonly glossary: Record<"tag" | "ingredient", ReadonlyMap<number, Text>>;
  /** The id of an entry that the file names by its key. */
  itemId(key: string): number;
  categoryId(key: string): number;
}

export function buildCatalog(file: VenueFile, book: IdBook): Catalog {
  const numbered = <Entry extends Keyed>(scope: string, entry: Entry): Numbered<Entry> => ({
    ...entry,
    id: book.idOf(scope, keyOf(entry, file.languages[0])),
  });

  const groups = numberGroups(file, book);

  const glossary = { tag: new Map<number, Text>(), ingredient: new Map<number, Text>() };
  const termId = (scope: keyof typeof glossary, name: Text): number => {
    const { id } = numbered(scope, { name });
    // A term needs its translations in only one of the places that mention it.
    if (typeof glossary[scope].get(id) !== "object") glossary[scope].set(id, name);
    return id;
  };

  const categories = file.menu.flatMap((entry): CatalogCategory[] => {
    const parent = { ...numbered("category", entry), parent: undefined };
    return [
      parent,
      ...entry.subcategories.map((child) => ({ ...numbered("category", child), parent })),
    ];
  });
  const items = categories.flatMap((category) =>
    category.items.map((entry): CatalogItem => {
      const item = numbered("item", entry);
      const sizes = item.sizes ?? [{ name: "", price: item.price ?? 0 }];
      return {
        ...item,
        category,
        tagIds: item.tags.map((name) => termId("tag", name)),
        ingredientIds: item.ingredients.map((name) => termId("ingredient", name)),
        sizes: sizes.map((size) => ({
          ...numbered(`size/${item.id}`, size),
          key: keyOf(size, file.languages[0]),
        })),
        groups: item.modifiers.flatMap((key) => groups.get(key) ?? []),
      };
    }),
  );
  const byId = new Map(items.map((item) => [item.id, item]));
  linkDishes(file, groups, (key) => byId.get(book.idOf("item", key)), book);
  return {
    categories,
    items: byId,
    banners: file.banners.map((banner) => numbered("banner", banner)),
    packages: (file.wallet?.packages ?? []).map((entry) => numbered("package", entry)),
    questions: numberQuestions(file, book),
    glossary,
    itemId: (key) => book.idOf("item", key),
    categoryId: (key) => book.idOf("category", key),
  };
}

function numberQuestions(
  { feedback, languages: [language] }: VenueFile,
  book: IdBook,
): NumberedQuestion[] {
  return (feedback?.questions ?? []).map((question) => {
    const id = book.idOf("question", keyOf(question, language));
    const options = question.options.map((name) => ({
      name,
      id: book.idOf(`answer/${id}`, keyOf({ name }, language)),
    }));
    return { ...question, id, options };
  });
}

export function isVisibleAt({ hidden, branches }: FileAvailability, referenceId: string): boolean {
  return !hidden && (branches?.includes(referenceId) ?? true);
}

export function isSoldOutAt({ sold_out }: FileAvailability, referenceId: string): boolean {
  return Array.isArray(sold_out) ? sold_out.includes(referenceId) : sold_out;
}

export function isVisible(item: CatalogItem, referenceId: string): boolean {
  const { category } = item;
  return [item, category, category.parent ?? category].every((level) =>
    isVisibleAt(level, referenceId),
  );
}

export function visibleItems({ items }: Catalog, referenceId: string): CatalogItem[] {
  return [...items.values()].filter((item) => isVisible(item, referenceId));
}
