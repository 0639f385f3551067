import type { Column } from "../headers/columns";
import { matchable } from "../headers/vocabulary";
import type { Row, Sheet } from "../sheet";

/** One of the shops that a till serves. */
export interface Location {
  readonly name: string;
  readonly enabled: Column | undefined;
  readonly price: Column | undefined;
}

/** All of them, unless the owner has asked for one. */
export function chosenLocations(
  { grid, report }: Sheet,
  all: readonly Location[],
  wanted: string | undefined,
): readonly Location[] {
  if (!wanted) return all;
  const chosen = all.filter(({ name }) => matchable(name) === matchable(wanted));
  if (chosen.length > 0) return chosen;
  const choices = all.map(({ name }) => name).join(", ") || "–";
  throw report.refusal(
    `${grid.label}, ${report.optionNames.location}: ${report.t("sheet.notKnown", { text: wanted, choices })}`,
  );
}

export function sellersOf(sheet: Sheet, row: Row, locations: readonly Location[]): Location[] {
  return locations.filter(({ enabled }) => sheet.flag(row, enabled) !== false);
}

/** An item has one price. This is its column if every location that sells it agrees, or else "differs". */
export function agreedPrice(
  sheet: Sheet,
  row: Row,
  general: Column | undefined,
  sellers: readonly Location[],
): Column | undefined | "differs" {
  const columns = sellers.map(({ price }) => (sheet.text(row, price) ? price : general));
  return new Set(columns.map((column) => sheet.code(row, column))).size > 1
    ? "differs"
    : (columns[0] ?? general);
}
