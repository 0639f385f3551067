import { LIMITS } from "~/domain/limits";
import { searchable } from "~/domain/search";
import { fingerprint } from "~/domain/text";
import type { RequestContext } from "~/edge/context";
import { textIn } from "~/edge/forms";
import { pageNumberIn } from "~/edge/parameters";
import { replaceWith } from "~/edge/responses";
import {
  categoriesOf,
  type Entry,
  itemsOf,
  recordsIn,
  type SourceCategory,
  type SourceItem,
  wordingsOf,
} from "~/v5/venue-file/source";
import { groupsOf } from "../editors/item.server";
import { type OwnedVenue, withOutcome } from "../owner.server";
import { categoryPath, editorPath, OWNER_PATHS } from "../paths";
import { joined, priceText } from "../summaries.server";
import type { ListContent, Moves, RowView } from "./view";

const ITEMS_A_PAGE = 100;

export function rowId(kind: string, key: string): string {
  return `${kind}-${fingerprint(key)}`;
}

function row(
  venue: OwnedVenue,
  kind: Moves["kind"],
  entry: Entry,
  siblings: readonly Entry[],
): Omit<RowView, "text" | "to"> {
  const key = venue.keyOf(entry);
  const [above, below] = [-1, 1].map((step) => {
    const neighbour = siblings[siblings.indexOf(entry) + step];
    return neighbour && venue.keyOf(neighbour);
  });
  return {
    id: rowId(kind, key),
    title: venue.word(entry.name),
    isHidden: entry.hidden === true,
    moves: { kind, key, above, below },
  };
}

function itemRow(
  context: RequestContext,
  venue: OwnedVenue,
  item: SourceItem,
  siblings: readonly Entry[],
): RowView {
  return {
    ...row(venue, "item", item, siblings),
    text: joined(priceText(context, venue, item), !item.picture && context.t("owner.noPhoto")),
    to: editorPath("item", { key: venue.keyOf(item) }),
  };
}

/** The categories, one category's items, or the items that a search finds. */
export function menuList(context: RequestContext, venue: OwnedVenue): ListContent {
  const { t, pageUrl } = context;
  const query = textIn(pageUrl.searchParams, "q", LIMITS.searchQuery) ?? "";
  if (pageUrl.searchParams.has("category")) return categoryList(context, venue);
  if (query) return foundList(context, venue, query);
  const categoryRow = (category: SourceCategory, siblings: readonly Entry[]): RowView => ({
    ...row(venue, "category", category, siblings),
    text: t("common.itemCount", {
      count: [category, ...(category.subcategories ?? [])].flatMap(({ items = [] }) => items)
        .length,
    }),
    to: categoryPath(venue.keyOf(category)),
    isNested: siblings !== venue.source.menu,
  });
  const rows = venue.source.menu.flatMap((category, _, all) => [
    categoryRow(category, all),
    ...(category.subcategories ?? []).map((child, _index, children) =>
      categoryRow(child, children),
    ),
  ]);
  const links = [{ to: editorPath("category"), label: t("owner.addCategory") }];
  return {
    heading: t("owner.menu"),
    query,
    groups: [{ rows, empty: t("owner.nothingYet"), links }],
  };
}

function foundList(context: RequestContext, venue: OwnedVenue, query: string): ListContent {
  const wanted = searchable(query);
  const found = itemsOf(venue.source).filter(({ name }) =>
    Object.values(wordingsOf(name, venue.firstLanguage)).some((text) =>
      searchable(text).includes(wanted),
    ),
  );
  const rows = found.slice(0, ITEMS_A_PAGE).map((item) => itemRow(context, venue, item, [item]));
  const title = found.length > rows.length ? context.t("desk.moreItems") : undefined;
  return {
    heading: context.t("owner.menu"),
    back: OWNER_PATHS.menu,
    query,
    groups: [{ title, rows, empty: context.t("desk.noItems") }],
  };
}

function categoryList(context: RequestContext, venue: OwnedVenue): ListContent {
  const { t, pageUrl } = context;
  const category = venue.find(categoriesOf(venue.source), pageUrl.searchParams.get("category"));
  if (!category) throw replaceWith(withOutcome(OWNER_PATHS.menu, "gone"));
  const key = venue.keyOf(category);
  const { items = [] } = category;
  const page = pageNumberIn(pageUrl);
  const rows = items
    .slice((page - 1) * ITEMS_A_PAGE, page * ITEMS_A_PAGE)
    .map((item) => itemRow(context, venue, item, items));
  const pageLink = (step: number, label: string): { to: string; label: string } => ({
    to: `${categoryPath(key)}&page=${page + step}`,
    label,
  });
  const links = [
    { to: editorPath("item", { category: key }), label: t("owner.addItem") },
    { to: editorPath("category", { key }), label: t("owner.editCategory") },
    ...(page > 1 ? [pageLink(-1, t("menu.previousPage"))] : []),
    ...(items.length > page * ITEMS_A_PAGE ? [pageLink(1, t("menu.nextPage"))] : []),
  ];
  return {
    heading: joined(venue.word(category.name), category.hidden === true && t("owner.hidden")),
    back: OWNER_PATHS.menu,
    groups: [{ rows, empty: t("owner.nothingYet"), links }],
  };
}

export function optionsList({ t }: RequestContext, venue: OwnedVenue): ListContent {
  const items = itemsOf(venue.source);
  const rows = [...groupsOf(venue)].map(([key, group]) => ({
    id: rowId("options", key),
    title: venue.word(group.name),
    text: joined(
      recordsIn(group, "options")
        .slice(0, 4)
        .map(({ name, item }) => venue.word(name ?? venue.find(items, String(item))?.name))
        .join(t("common.listSeparator")),
      t("common.itemCount", {
        count: items.filter(({ modifiers }) => modifiers?.includes(key)).length,
      }),
    ),
    to: editorPath("options", { key }),
  }));
  return {
    heading: t("desk.options"),
    groups: [
      {
        rows,
        empty: t("owner.nothingYet"),
        links: [{ to: editorPath("options"), label: t("owner.addGroup") }],
      },
    ],
  };
}
