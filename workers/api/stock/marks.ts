import { eq, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { sum } from "~/domain/money";
import type { Statement } from "../db/batch";
import { branches } from "../db/tables/venues";
import { type CatalogItem, isSoldOutAt, isVisible } from "../venues/catalog";
import type { CatalogGroup, CatalogOption } from "../venues/catalog-options";
import type { Branch } from "../venues/find-branch";

export type StockKind = "item" | "option";

const MARKS = { item: "soldOut", option: "soldOutOptions" } as const;

/** A mark of null is removed. Marks that are made at once are all kept, since the database merges them. */
export function mark(
  db: DrizzleD1Database,
  referenceId: string,
  kind: StockKind,
  marks: Record<number, boolean | number | null>,
): Statement {
  const column = MARKS[kind];
  return db
    .update(branches)
    .set({ [column]: sql`json_patch(${branches[column]}, ${JSON.stringify(marks)})` })
    .where(eq(branches.referenceId, referenceId));
}

export interface Supply {
  readonly isSoldOut: boolean;
  /** When it goes back on sale by itself. */
  readonly until: number | undefined;
  readonly count: number | undefined;
}

/** The desk's mark overrules what the venue file says, and a count of 0 overrules both. */
export function supplyOf(branch: Branch, kind: StockKind, id: number, inFile = false): Supply {
  const marked = branch[MARKS[kind]][id] ?? inFile;
  const count = branch.stock[`${kind} ${id}`];
  const until =
    typeof marked === "number" && marked > Date.now() && count !== 0 ? marked : undefined;
  return { isSoldOut: count === 0 || marked === true || until !== undefined, until, count };
}

export function supplyOfItem(branch: Branch, item: CatalogItem): Supply {
  return supplyOf(branch, "item", item.id, isSoldOutAt(item, branch.settings.id));
}

/** A dish's own sold-out mark is not judged here, since it may end before the order is wanted. */
export function isOptionOut(branch: Branch, { stockId, dish }: CatalogOption): boolean {
  return (
    supplyOf(branch, "option", stockId).isSoldOut ||
    (dish?.groups.some((group) => cannotBeChosen(branch, group)) ?? false)
  );
}

/** A dish that the branch does not show is not an option there. */
export function optionsAt({ settings }: Branch, { options }: CatalogGroup): CatalogOption[] {
  return options.filter(({ dish }) => !dish || isVisible(dish.item, settings.id));
}

/** Too many of its options are gone for anyone to make the choice that it asks for. */
export function cannotBeChosen(branch: Branch, group: CatalogGroup): boolean {
  if (group.min === 0) return false;
  const left = optionsAt(branch, group).filter((option) => !isOptionOut(branch, option));
  return left.length < group.options.length && sum(left.map(({ max }) => max)) < group.min;
}
