import { MENU_LISTS, type MenuList } from "~/domain/selling-type";
import type { Source, SourceItem } from "~/v5/venue-file/source";
import type { ImportReport } from "../report";
import { type Dish, identityOf, type Portion } from "../sheets/dishes";
import { describeLine, shown } from "../sheets/line";
import type { MenuEditor } from "./menu-editor";
import { groupKey } from "./merge-groups";

const USUAL_LISTS: readonly MenuList[] = ["delivery", "dine_in", "car_pickup"];
/** What a till calls the only variation of an item that has none. */
const USUAL_SIZE = "Regular";

export function updateItem(
  editor: MenuEditor,
  source: Source,
  item: SourceItem,
  dish: Dish,
  report: ImportReport,
): void {
  const { description, picture, tags, allergens, diets, soldOut, ids } = dish;
  editor.rename(item, dish.name);
  const given = {
    description: description && editor.text(item.description, description),
    picture: picture?.name,
    tags: tags?.map((tag) =>
      editor.text(
        editor.find(
          (item.tags ?? []).map((name) => ({ name })),
          tag,
        )?.name,
        tag,
      ),
    ),
    allergens,
    diets,
    sold_out: soldOut === false && !item.sold_out ? undefined : soldOut,
    modifiers: modifiersOf(editor, source, dish, report),
    lists: listsOf(item, dish),
    branches: branchesOf(editor, source, item, dish),
    source_ids: ids.length > 0 ? ids : undefined,
  };
  Object.assign(
    item,
    Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  );
  if (dish.hidden === false) delete item.hidden;
  else if (item.hidden) report.note("sheet.stillHidden", editor.nameOf(item));
  updatePrices(editor, item, dish, report);
}

function modifiersOf(
  editor: MenuEditor,
  source: Source,
  dish: Dish,
  report: ImportReport,
): string[] | undefined {
  const found = dish.modifiers
    // A cell names several groups, unless one has a comma in its own name.
    ?.flatMap((cell) =>
      groupKey(editor, source, cell) ? cell : cell.split(",").map((name) => name.trim()),
    )
    .flatMap((name) => {
      const key = groupKey(editor, source, name);
      if (!key) report.note("sheet.optionsMissing", `${describeLine(dish)}: ${name}`);
      return key ?? [];
    });
  return found?.length ? [...new Set(found)] : undefined;
}

function listsOf({ lists: own }: SourceItem, { lists = {} }: Dish): MenuList[] | undefined {
  const before = own ?? USUAL_LISTS;
  const after = MENU_LISTS.filter((list) => lists[list] ?? before.includes(list));
  return after.length === before.length && after.every((list) => before.includes(list))
    ? undefined
    : after;
}

/** A location that has a branch's name or id decides for that branch. */
function branchesOf(
  editor: MenuEditor,
  { branches }: Source,
  item: SourceItem,
  { locations }: Dish,
): string[] | undefined {
  const before = branches.map(({ id }) => id).filter((id) => item.branches?.includes(id) ?? true);
  const said = [...(locations ?? [])];
  const after = branches.filter(({ id, name }) => {
    const [, isSold = before.includes(id)] =
      said.find(([location]) => [id, ...editor.namesOf(name)].includes(identityOf(location))) ?? [];
    return isSold;
  });
  return after.map(({ id }) => id).join() === before.join() ? undefined : after.map(({ id }) => id);
}

function updatePrices(
  editor: MenuEditor,
  item: SourceItem,
  dish: Dish,
  report: ImportReport,
): void {
  const [only, ...others] = dish.portions;
  const before = item.sizes ?? [];
  const name = identityOf(shown(only?.size));
  if (
    only?.price &&
    others.length === 0 &&
    (name === "" || (name === identityOf(USUAL_SIZE) && before.length === 0))
  ) {
    if (before.length > 0)
      report.note("sheet.heldSizes", `${dish.row.label()}: ${editor.nameOf(item)}`);
    else Object.assign(item, figuresOf(only));
    return;
  }
  const keys = new Set(before.map((size) => editor.keyOf(size)));
  const unclaimed = new Set(before);
  const listed = dish.portions.flatMap(({ size }) => size ?? []);
  item.sizes = dish.portions.flatMap((portion) => {
    const { size: wording = { bare: USUAL_SIZE }, price } = portion;
    const old = editor.find([...unclaimed], wording, listed);
    if (old) unclaimed.delete(old);
    if (!price) return old ?? [];
    if (old) editor.rename(old, wording);
    return Object.assign(old ?? editor.create(wording, keys, "size"), figuresOf(portion));
  });
  delete item.price;
}

/** An empty calories cell leaves the figure that the venue has. */
function figuresOf({ price, calories }: Portion): Partial<Portion> {
  return { price, ...(calories !== undefined && { calories }) };
}
