import type { Currency } from "~/domain/money";
import { namesOtherCurrency } from "./currency-signs";
import type { PricedLine } from "./dishes";
import type { Cell } from "./grid";
import { describeLine, type Line, shown } from "./line";
import type { OddPrices } from "./odd-prices";
import { type DecimalMark, type PriceReading, readPrices } from "./prices";
import type { Sheet } from "./sheet";
import { sizedPricesIn } from "./sized-prices";

export interface Pricing {
  readonly currency: Currency;
  readonly decimal?: DecimalMark | undefined;
  readonly oddPrices: OddPrices;
}

/** Gives each line its price, or reports why it has none. A cell that prices several sizes gives a line for each. */
export function withPrices(
  sheet: Sheet,
  lines: readonly Line[],
  { currency, decimal, oddPrices }: Pricing,
): PricedLine[] {
  const { report } = sheet;
  for (const column of new Set(lines.map(({ priceColumn }) => priceColumn))) {
    if (column?.meaning && !column.meaning.size && namesOtherCurrency(column.title, currency))
      sheet.refuse(sheet.header, column, "sheet.otherCurrency", { currency: currency.code });
  }
  // A filter hides rows too, so such a row is not published, and takes nothing off the menu.
  const entries = lines
    .map(
      (line): Line =>
        sheet.grid.hiddenRows?.has(line.row.number)
          ? { ...line, held: "sheet.heldHiddenRow" }
          : line,
    )
    .flatMap(withCells);
  oddPrices.countFilled(entries.filter(({ cell }) => String(cell).trim()).length);
  const readings = readPrices(
    entries.map(({ line, cell }) => (isDeduction(line) ? String(cell).replace(MINUS, "") : cell)),
    { currency, stated: decimal, usual: sheet.grid.usualMark },
  );
  return entries.map(({ line, cell }, index) => {
    const reading = line.held ? { held: line.held } : signed(line, readings[index]);
    if (line.notSold || !reading) return { ...line, price: undefined };
    if ("error" in reading) {
      const values = {
        text: String(cell).trim(),
        currency: currency.code,
        option: report.optionNames.decimal,
        ...reading.values,
      };
      if (reading.error === "sheet.unclearDecimal")
        sheet.refuse(line.row, line.priceColumn, reading.error, values);
      else oddPrices.add({ sheet, line, reason: reading.error, values });
    } else if ("held" in reading) {
      const written = reading.held === "sheet.heldUnclear" ? `: ${cell}` : "";
      report.note(reading.held, `${describeLine(line)}${written}`, "location");
    } else if (reading.isThousands)
      report.note("sheet.thousands", `${describeLine(line)}: ${reading.amount}`);
    return { ...line, price: "amount" in reading ? reading.amount : undefined };
  });
}

const MINUS = /(?<=^\D{0,5})[-−](?=\D{0,5}\d)/;

function isDeduction({ isOption, row, priceColumn }: Line): boolean {
  return Boolean(isOption && priceColumn && MINUS.test(String(row.cells[priceColumn.index])));
}

/** An option with no price is free, and one with a minus takes that much off. */
function signed(line: Line, reading: PriceReading | undefined): PriceReading | undefined {
  if (!line.isOption || !reading || "error" in reading) return reading;
  if ("amount" in reading) return isDeduction(line) ? { amount: `-${reading.amount}` } : reading;
  return reading.held === "sheet.heldFree" || reading.held === "sheet.heldNoPrice"
    ? { amount: "0" }
    : reading;
}

function withCells(line: Line): { line: Line; cell: Cell }[] {
  const { row, priceColumn, notSold, held } = line;
  const cell = notSold || held || !priceColumn ? "" : (row.cells[priceColumn.index] ?? "");
  const sized = sizedPricesIn(String(cell), shown(line.size));
  return (
    sized?.map(({ size, price }) => ({ line: { ...line, size: { bare: size } }, cell: price })) ?? [
      { line, cell },
    ]
  );
}
