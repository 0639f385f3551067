import type { MessageKey } from "~/domain/messages";
import { clipped } from "~/domain/text";
import { describeLine, type Line } from "./line";
import type { Sheet } from "./sheet";

interface OddPrice {
  readonly sheet: Sheet;
  readonly line: Line;
  readonly reason: MessageKey;
  readonly values: Readonly<Record<string, string>>;
}

const LONGEST_REASON = 200;

/** A file's price cells that cannot be read. A few hold back their own rows, but most mean that the file is misread. */
export class OddPrices {
  readonly #odd: OddPrice[] = [];
  #filled = 0;

  countFilled(cells: number): void {
    this.#filled += cells;
  }

  add(price: OddPrice): void {
    this.#odd.push(price);
  }

  /** To be called once every tab is read. */
  report(): void {
    const areMost = this.#odd.length > this.#filled / 2;
    for (const { sheet, line, reason, values } of this.#odd) {
      const why = clipped(sheet.report.t(reason, values), LONGEST_REASON);
      if (areMost) sheet.refuse(line.row, line.priceColumn, reason, values);
      else sheet.report.note("sheet.heldUnreadable", `${describeLine(line)}: ${why}`);
    }
  }
}
