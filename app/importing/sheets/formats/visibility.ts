import type { Column } from "../headers/columns";
import { isWordFor } from "../headers/vocabulary";
import { type Line, shown } from "../line";
import type { Row, Sheet } from "../sheet";

/** Under another header, these may be a beer or a room. */
export const WITHDRAWN = /^(draft|private)$/i;

/** Whether each row is hidden, going by every column that says so. Nothing, where none does. */
export function visibilityOf(
  sheet: Sheet,
  columns = sheet.columns,
): (row: Row) => boolean | undefined {
  const readers = columns
    .filter(({ meaning }) => meaning?.heading === "hidden" || meaning?.heading === "visible")
    .flatMap((column) => readerOf(sheet, column) ?? []);
  return (row) => {
    const answers = readers.flatMap((read) => read(row) ?? []);
    return answers.length > 0 ? answers.includes(true) : undefined;
  };
}

/** An export may have gained a column such as `Hidden`, which its own format does not read. */
export function withAddedVisibility(sheet: Sheet, lines: readonly Line[]): Line[] {
  const isHidden = visibilityOf(sheet, sheet.leftOver());
  let above: Line | undefined;
  return lines.map((line) => {
    const isSizeOfHidden = above && line.size && shown(above.name) === shown(line.name);
    const hides = isHidden(line.row) ?? isSizeOfHidden;
    above = hides ? { ...line, hidden: true, notSold: line.notSold ?? "hidden" } : undefined;
    return above ?? line;
  });
}

function readerOf(sheet: Sheet, column: Column): ((row: Row) => boolean | undefined) | undefined {
  const yesHides = column.meaning?.heading === "hidden";
  const stated = (row: Row): boolean | undefined => {
    const [answer, word] = [sheet.yesOrNo(row, column), sheet.words(row, column)];
    if (answer !== undefined) return answer === yesHides;
    if (isWordFor("hidden", word) || isWordFor("soldOut", word) || WITHDRAWN.test(word))
      return true;
    return isWordFor("visible", word) || isWordFor("inStock", word) ? false : undefined;
  };
  const answers = sheet.rows.map(stated);
  // Such a column often gives hours or days instead.
  if (column.name.startsWith("availab") && answers.every((answer) => answer === undefined))
    return undefined;
  sheet.read(column);
  const unclear = sheet.rows.find(
    (row, index) => answers[index] === undefined && saysSomething(sheet, row, column),
  );
  if (unclear)
    sheet.refuse(unclear, column, "sheet.unclearVisibility", {
      option: sheet.report.optionNames.columns,
      choices: `skip=${column.title}`,
    });
  // Where some rows are ticked to be shown and none is crossed out, a row with no tick is not shown.
  const isTicked = !yesHides && answers.includes(false) && !answers.includes(true);
  return (row) => stated(row) ?? (isTicked && isNamed(sheet, row) ? true : undefined);
}

/** A header that is repeated over a section says nothing of any item. */
export function saysSomething(sheet: Sheet, row: Row, column: Column): boolean {
  return /[^-–—]/.test(sheet.text(row, column)) && sheet.text(row, column) !== column.title;
}

function isNamed(sheet: Sheet, row: Row): boolean {
  const has = (heading: string): boolean =>
    sheet.columns.some((column) => column.meaning?.heading === heading && sheet.text(row, column));
  return has("name") && has("price");
}
