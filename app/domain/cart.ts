import type { Choice } from "./choice";
import { PAYMENT_TYPE } from "./payment";
import type { Way } from "./selling-type";
import { fingerprint } from "./text";

export interface Cart {
  /** Random, and new after each order. With the revision, it names one checkout. */
  readonly id: string;
  readonly revision: number;
  /** Lets a script send its edits again after a reload, without any counting twice. */
  readonly lastEditId: string;
  /** Where it was last changed, whose menu can name the lines that another branch lacks. */
  readonly branchId: number;
  readonly sellingType: Way;
  readonly lines: readonly Choice[];
  readonly tipPercent: number;
  readonly paymentType: number;
  readonly useWallet: boolean;
}

export const EMPTY_CART: Cart = {
  id: "",
  revision: 0,
  lastEditId: "",
  branchId: 0,
  sellingType: "car_pickup",
  lines: [],
  tipPercent: 0,
  paymentType: PAYMENT_TYPE.cash,
  useWallet: false,
};

/**
 * Names a line by what it holds, so equal choices merge and a form from an older page cannot hit
 * a different line.
 */
export function lineKey({ itemId, labelId, modifiers, note }: Omit<Choice, "count">): string {
  const picks = [...modifiers]
    .sort((a, b) => a.id - b.id)
    .map(({ id, quantity }) => `${id}x${quantity}`);
  return [itemId, labelId, ...picks, ...(note ? [fingerprint(note)] : [])].join("-");
}

export function withLineAdded<Line extends Choice>(lines: readonly Line[], added: Line): Line[] {
  const key = lineKey(added);
  const equal = lines.find((line) => lineKey(line) === key);
  return equal ? withLineCount(lines, key, equal.count + added.count) : [...lines, added];
}

/** An edited line keeps its place, unless it has become equal to another. */
export function withLineReplaced<Line extends Choice>(
  lines: readonly Line[],
  key: string,
  edited: Line,
): Line[] {
  // The form was sent twice, or the line went in another tab.
  if (!lines.some((line) => lineKey(line) === key))
    return withLineAdded(withoutLine(lines, lineKey(edited)), edited);
  return lines
    .map((line) => (lineKey(line) === key ? edited : line))
    .reduce<Line[]>(withLineAdded, []);
}

export function withLineCount<Line extends Choice>(
  lines: readonly Line[],
  key: string,
  count: number,
): Line[] {
  return lines.map((line) => (lineKey(line) === key ? { ...line, count } : line));
}

export function withoutLine<Line extends Choice>(lines: readonly Line[], key: string): Line[] {
  return lines.filter((line) => lineKey(line) !== key);
}

/** What is left of `lines` once the `taken` counts have come off. */
export function linesLess(lines: readonly Choice[], taken: readonly Choice[]): Choice[] {
  const counts = new Map(taken.map((line) => [lineKey(line), line.count]));
  return lines
    .map((line) => ({ ...line, count: line.count - (counts.get(lineKey(line)) ?? 0) }))
    .filter(({ count }) => count > 0);
}

export function resetCart(cart: Cart): Cart {
  return { ...cart, lines: [], tipPercent: 0 };
}

export function checkoutKey({ id, revision }: Cart): string {
  return `${id}.${revision}`;
}
