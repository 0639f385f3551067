import type { ImportReport } from "../report";
import { type Details, describeLine, type Line, shown, type Wording } from "./line";

export interface Portion {
  readonly size: Wording | undefined;
  /** Nothing, for one that is held back. */
  readonly price: string | undefined;
  readonly calories: number | undefined;
}

/** All the rows of one item. */
export interface Dish extends Details, Pick<Line, "row" | "name" | "category"> {
  readonly ids: readonly string[];
  /** Empty, for an item that is not sold. */
  readonly portions: readonly Portion[];
}

export interface PricedLine extends Line {
  readonly price: string | undefined;
}

export function isPriced({ portions }: Dish): boolean {
  return portions.some(({ price }) => price);
}

/** The same for two spellings of a name that differ only in case, width or spacing. */
export function identityOf(text: string): string {
  return text.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim();
}

function groupBy<Entry>(
  entries: readonly Entry[],
  keyOf: (entry: Entry) => string,
): [Entry, ...Entry[]][] {
  const groups = new Map<string, [Entry, ...Entry[]]>();
  for (const entry of entries) {
    const group = groups.get(keyOf(entry));
    if (group) group.push(entry);
    else groups.set(keyOf(entry), [entry]);
  }
  return [...groups.values()];
}

/** Rows with one name in one category are one item. Its variations become sizes, and identical rows merge. */
export function gatherDishes(lines: readonly PricedLine[], report: ImportReport): Dish[] {
  const items = groupBy(lines, ({ name, category }) =>
    identityOf([...category, name].map(shown).join("\n>")),
  );
  return items.map((all) => {
    const sold = all.filter(({ notSold }) => !notSold);
    const ids = [...new Set([...sold, ...all].flatMap(({ id }) => id ?? []))];
    // A later row may hold the details that the first left out.
    const dish = [...sold, ...all].reduce<Line>(withDetailsOf, sold[0] ?? all[0]);
    const portions = groupBy(sold, ({ size }) => identityOf(shown(size))).map((rows) =>
      portionOf(rows, report),
    );
    const soldOut = sold.length > 1 ? soldOutOf(sold) : dish.soldOut;
    for (const line of soldOut ? [] : sold.filter((each) => each.soldOut))
      report.note("sheet.sizeSoldOut", describeLine(line));
    const allergens = dish.allergens && [...new Set(all.flatMap((line) => line.allergens ?? []))];
    const modifiers = dish.modifiers && [
      ...new Set((sold.length > 0 ? sold : all).flatMap((line) => line.modifiers ?? [])),
    ];
    return {
      ...dish,
      modifiers,
      locations: locationsOf(sold),
      ids,
      portions,
      allergens,
      hidden: sold.length === 0 || (dish.hidden === undefined ? undefined : false),
      soldOut,
    };
  });
}

/** An item is sold wherever any of its sizes is. */
function locationsOf(lines: readonly Line[]): Map<string, boolean> {
  const said = lines.flatMap(({ locations }) => [...(locations ?? [])]);
  return new Map([...said, ...said.filter(([, isSold]) => isSold)]);
}

/** An item is sold out only when all its sizes are. */
function soldOutOf(lines: readonly Line[]): boolean | undefined {
  const marks = lines.flatMap(({ soldOut }) => soldOut ?? []);
  return marks.length > 0 ? marks.every(Boolean) : undefined;
}

function withDetailsOf(first: Line, other: Line): Line {
  const given = <Value extends object>(value: Value | undefined): Partial<Value> =>
    Object.fromEntries(
      Object.entries(value ?? {}).filter(([, each]) => each !== undefined),
    ) as Partial<Value>;
  return {
    ...other,
    ...given(first),
    // The first row's languages keep both their lead and their wording.
    name: { ...first.name, ...other.name, ...first.name },
    lists: { ...given(other.lists), ...given(first.lists) },
  };
}

function portionOf(rows: readonly [PricedLine, ...PricedLine[]], report: ImportReport): Portion {
  const priced = rows.filter(({ price }) => price !== undefined);
  const prices = new Set(priced.map(({ price }) => price));
  for (const line of prices.size > 1 ? priced : [])
    report.note(
      "sheet.heldConflict",
      `${describeLine(line)}: ${line.price}${line.id ? ` (${line.id})` : ""}`,
    );
  for (const line of prices.size === 1 ? priced.slice(1) : [])
    report.note("sheet.merged", describeLine(line));
  return {
    size: rows[0].size,
    calories: rows.find((row) => row.calories !== undefined)?.calories,
    price: prices.size === 1 ? priced[0]?.price : undefined,
  };
}
