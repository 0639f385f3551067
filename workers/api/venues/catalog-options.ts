import type { Language } from "~/domain/language";
import { keyedOption, keyOf } from "~/v5/venue-file/keys";
import type { FileModifierGroup, FileOption } from "~/v5/venue-file/menu";
import { type Text, writtenText } from "~/v5/venue-file/values";
import type { VenueFile } from "~/v5/venue-file/venue";
import type { CatalogItem, CatalogSize } from "./catalog";
import type { IdBook, Numbered } from "./id-book";

export interface CatalogOption extends Numbered<Omit<FileOption, "name">> {
  readonly name: Text;
  /** The id that it is marked and counted under. An option of a meal's dish has another of its own. */
  readonly stockId: number;
  readonly dish?: {
    readonly item: CatalogItem;
    readonly size: CatalogSize;
    readonly groups: readonly CatalogGroup[];
  };
}

export interface CatalogGroup extends Numbered<Omit<FileModifierGroup, "options">> {
  readonly options: readonly CatalogOption[];
}

export function numberGroups(file: VenueFile, book: IdBook): Map<string, CatalogGroup> {
  return new Map(
    Object.entries(file.modifiers).map(([key, group]) => {
      const id = book.idOf("group", key);
      const options = group.options.map((option) => {
        const keyed = keyedOption(option);
        const stockId = book.idOf("option", `${id}/${keyOf(keyed, file.languages[0])}`);
        return { ...option, name: keyed.name, id: stockId, stockId };
      });
      return [key, { ...group, id, options }];
    }),
  );
}

/**
 * Gives each option that stands for an item its dish, in place, since groups and items refer to each
 * other. A dish's own options get new ids, so that two burgers in one meal are told apart.
 */
export function linkDishes(
  { languages, modifiers }: VenueFile,
  groups: ReadonlyMap<string, CatalogGroup>,
  itemWithKey: (key: string) => CatalogItem | undefined,
  book: IdBook,
): void {
  for (const [key, { options }] of groups)
    for (const [index, option] of options.entries()) {
      const item = option.item === undefined ? undefined : itemWithKey(option.item);
      const size = item?.sizes.find((each) => !option.size || each.key === option.size);
      if (!item || !size) continue;
      const within = <Entry extends { id: number }>(scope: string, entry: Entry): Entry => ({
        ...entry,
        id: book.idOf(scope, `${option.id}>${entry.id}`),
      });
      const own = item.groups.map((group) => ({
        ...within("group", group),
        options: group.options.map((each) => within("option", each)),
      }));
      const name = modifiers[key]?.options[index]?.name ?? dishName(item, size, languages);
      Object.assign(option, { name, dish: { item, size, groups: own } });
    }
}

function dishName(item: CatalogItem, size: CatalogSize, languages: VenueFile["languages"]): Text {
  if (item.sizes.length === 1) return item.name;
  const wording = (text: Text, language: Language): string =>
    writtenText(text, [language], languages[0]).text;
  return Object.fromEntries(
    languages.map((each) => [each, `${wording(item.name, each)} – ${wording(size.name, each)}`]),
  );
}
