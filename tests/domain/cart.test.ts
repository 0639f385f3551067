import { expect, test } from "vitest";
import { EMPTY_CART, lineKey, resetCart, withLineAdded, withLineReplaced } from "~/domain/cart";

const [a, b] = [1, 2].map((id) => ({ id, quantity: 1 }));
const line = { itemId: 1, labelId: 1, modifiers: [a, b], note: "", count: 1 };

test("equal lines merge, whatever order their modifiers were picked in", () => {
  expect(withLineAdded([line], { ...line, modifiers: [b, a], count: 2 })).toEqual([
    { ...line, count: 3 },
  ]);
});

test.each([
  { itemId: 2 },
  { labelId: 2 },
  { modifiers: [a] },
  { modifiers: [a, { id: 2, quantity: 2 }] },
  { note: "Hot" },
])("a line that differs in %o stays apart", (difference) => {
  expect(withLineAdded([line], { ...line, ...difference })).toHaveLength(2);
});

test("reset clears the cart's items and tip, and nothing else of it", () => {
  const kept = { ...EMPTY_CART, id: "x", useWallet: true };
  const cleared = { lines: [line], tipPercent: 5 };
  expect(resetCart({ ...kept, ...cleared })).toEqual(kept);
});

test("an edited line keeps its place, merges with an equal one, and is not added twice", () => {
  const [second, edited] = [
    { ...line, itemId: 2 },
    { ...line, note: "Hot", count: 3 },
  ];
  const once = withLineReplaced([line, second], lineKey(line), edited);
  expect(once).toEqual([edited, second]);
  expect(withLineReplaced(once, lineKey(line), edited)).toEqual([second, edited]);
  expect(withLineReplaced([line, edited], lineKey(edited), { ...line, count: 2 })).toEqual([
    { ...line, count: 3 },
  ]);
});
