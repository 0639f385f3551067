import { createHash } from "node:crypto";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { EMPTY_CART } from "~/domain/cart";
import { DAY_MS } from "~/domain/duration";
import { Visitor } from "~/visitor/visitor.server";
import { headerOf, sentBy } from "../support/cookie-headers";

const CAFE = { businessId: 1 };
const LONG = createHash("shake256", { outputLength: 3300 }).digest("base64");

beforeEach(() => void vi.useFakeTimers({ now: Date.UTC(2027, 0, 1) }));
afterEach(() => vi.useRealTimers());

const rotated = (header: string) => new Visitor(header, ["new", "old", "oldest"], false);
const readByNew = (sent: string[]) =>
  new Visitor(headerOf(sent), ["new"], false).at(CAFE).cart?.lines[0].note;
const cartWith = (note: string) => ({
  ...EMPTY_CART,
  lines: [{ itemId: 1, labelId: 1, count: 1, modifiers: [], note }],
});

function signedBy(secret: string, note = "kept") {
  const visitor = new Visitor("", [secret], false);
  visitor.at(CAFE).saveCart(cartWith(note));
  return headerOf(sentBy(visitor).filter((cookie) => cookie.startsWith("sufra_cart")));
}

test.each([
  ["old", 1, "kept"],
  ["oldest", 2, LONG],
])("a page signs anew what %s signed in %i parts, and keeps its expiry", (secret, parts, value) => {
  const header = signedBy(secret, value);
  vi.advanceTimersByTime(29 * DAY_MS);
  const sent = sentBy(rotated(header));
  expect(sent).toEqual(Array(parts).fill(expect.stringContaining("; Max-Age=86400;")));
  expect([readByNew(sent), sentBy(rotated(headerOf(sent)))]).toEqual([value, []]);
  vi.advanceTimersByTime(DAY_MS);
  expect([readByNew(sent), sentBy(rotated(header))]).toEqual([undefined, []]);
});

test("what the request writes or clears is not put back", () => {
  const [written, cleared] = [rotated(signedBy("old", LONG)), rotated(signedBy("old"))];
  written.at(CAFE).saveCart(cartWith("newer"));
  cleared.at(CAFE).clearCart();
  expect([readByNew(sentBy(written)), sentBy(cleared)]).toEqual([
    "newer",
    [expect.stringMatching(/^sufra_cart.1=; Max-Age=0/)],
  ]);
});

test("nothing is signed anew for a data request, or for a secret that is not listed", () => {
  expect(sentBy(rotated(signedBy("old")), "application/json")).toEqual([]);
  expect(sentBy(rotated(signedBy("another")))).toEqual([]);
});

test("only a page that renews a visitor's preferences is kept out of the shared cache", () => {
  const preferring = (secret: string) => {
    const visitor = new Visitor("", [secret], false);
    visitor.preferences.change({ darkMode: "on" });
    return headerOf(sentBy(visitor));
  };
  const headers = ["", preferring("new"), preferring("old")];
  expect(headers.map((header) => rotated(header).isPersonal)).toEqual([false, false, true]);
});
