import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { EMPTY_CART } from "~/domain/cart";
import { seal } from "~/edge/cookies/seal.server";
import { Visitor } from "~/visitor/visitor.server";
import { headerOf, sentBy } from "../support/cookie-headers";

const line = { itemId: 7, labelId: 1, modifiers: [{ id: 3, quantity: 2 }], note: "", count: 2 };
const cartOf = (lines) => ({ ...EMPTY_CART, id: "x".repeat(22), lines });
const CAFE = { businessId: 1 };

function store(cart, { secrets = ["new"], secure = false, received = "" } = {}) {
  const visitor = new Visitor(received, secrets, secure);
  const fits = visitor.at(CAFE).saveCart(cart);
  const sent = sentBy(visitor).filter((cookie) => cookie.startsWith("sufra_cart"));
  return { fits, sent, header: headerOf(sent) };
}

const read = (header, secrets = ["new"]) => new Visitor(header, secrets, false).at(CAFE).cart;

function arabicNotes(lines: number, letters: number) {
  const letter = fc.integer({ min: 0x621, max: 0x64a }).map(String.fromCharCode);
  const note = fc.string({ unit: letter, minLength: letters, maxLength: letters });
  return fc
    .sample(fc.noBias(note), { seed: 1, numRuns: lines })
    .map((text, index) => ({ ...line, itemId: 1000 + index * 37, note: text }));
}

afterEach(() => vi.useRealTimers());

test("a cart comes back with every field", () => {
  const settings = {
    tipPercent: 5,
    branchId: 9,
    useWallet: true,
  };
  const cart = { ...cartOf([line]), ...settings, revision: 3, paymentType: 1 };
  expect(read(store(cart).header)).toEqual(cart);
});

test("cookies are HttpOnly and Lax, and Secure on HTTPS alone", () => {
  expect(store(cartOf([line])).sent).toEqual([
    expect.stringMatching(/; Path=\/; HttpOnly; SameSite=Lax$/),
  ]);
  expect(store(cartOf([line]), { secure: true }).sent[0]).toContain("; Secure");
});

test.each([
  [
    "100 plain lines",
    Array.from({ length: 100 }, (_, index) => ({
      ...line,
      itemId: index * 7919,
      count: index + 1,
    })),
  ],
  ["30 lines with 120 random Arabic letters each", arabicNotes(30, 120)],
])("%s fit in two cookies of under 4,096 bytes", (_name, lines) => {
  const { sent, header } = store(cartOf(lines), { secure: true });
  expect(sent.length).toBeLessThanOrEqual(2);
  for (const cookie of sent) expect(cookie.length).toBeLessThan(4096);
  expect(read(header)?.lines).toEqual(lines);
});

test("a cart that does not fit changes nothing", () => {
  expect(store(cartOf(arabicNotes(100, 140)))).toMatchObject({ fits: false, sent: [] });
});

test("a cart that shrinks clears its second cookie", () => {
  const received = store(cartOf(arabicNotes(30, 120))).header;
  expect(store(cartOf([line]), { received }).sent[1]).toMatch(/^sufra_cart.1_2=; Max-Age=0/);
});

test("changing any one character empties the cart", () => {
  const { header } = store(cartOf([line]));
  for (let index = "sufra_cart.1=".length; index < header.length; index++) {
    const changed =
      header.slice(0, index) + (header[index] === "A" ? "B" : "A") + header.slice(index + 1);
    expect(read(changed), changed).toBeUndefined();
  }
});

test("a cookie expires even if the browser keeps it", () => {
  const { header } = store(cartOf([line]));
  vi.useFakeTimers({ now: Date.now() + 31 * 24 * 3600 * 1000 });
  expect(read(header)).toBeUndefined();
});

test("an older secret opens a cookie for as long as it is listed", () => {
  const { header } = store(cartOf([line]), { secrets: ["old"] });
  expect(read(header, ["new", "old"])?.lines).toEqual([line]);
  expect(read(header, ["new"])).toBeUndefined();
});

const stored = { id: "x", revision: 1, sellingType: "dinein", lines: [[7, 1, 2, [], ""]] };

test.each([
  ["a cart", "sufra_cart.1", 2, stored, 1],
  ["another business's cart", "sufra_cart.2", 2, stored, undefined],
  ["an unknown version", "sufra_cart.1", 3, stored, undefined],
  ["the wrong shape", "sufra_cart.1", 2, { lines: 5 }, undefined],
])("%s, signed as %s, is read only if it is this cart", (_name, signedAs, version, data, lines) => {
  const sealed = seal(signedAs, { version, data, expiresAt: Date.now() + 60_000 }, ["new"]);
  expect(read(`sufra_cart.1=${sealed}`)?.lines.length).toBe(lines);
});
