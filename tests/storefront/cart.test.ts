import { randomBytes } from "node:crypto";
import { beforeAll, beforeEach, describe, expect, inject, test } from "vitest";
import { apiAt, CAKE, COFFEE, menuOf, OAT, SHOT, TEA } from "../support/api";
import { fieldValue, Visitor } from "../support/visitor";

const server = inject("server");
const { openVenue } = apiAt(server);
const coffee = { intent: "add-item", item: COFFEE, size: 2, "group-1": OAT };

let menu: string;
let guest: Visitor;
beforeAll(async () => {
  ({ menu } = await openVenue());
});
beforeEach(async () => {
  guest = new Visitor(server.origin);
  await guest.send(menu, { add: TEA });
});

test("adding from the menu comes back to the item, which now has a stepper", async () => {
  const added = await guest.send(menu, { add: TEA });
  expect([added.status, added.headers.location]).toEqual([303, `${menu}#item-${TEA}`]);
  expect((await guest.send(menu)).dom.querySelector(`#item-${TEA} .stepper b`).text).toBe("2");
});

test("a line has its size, modifiers and note, and a posted price is ignored", async () => {
  const prices = { price: 0, unit_price: 0.001, total: 0 };
  await guest.send(menu, {
    ...coffee,
    [`quantity-${SHOT}`]: "٢",
    note: " Extra hot ",
    count: 2,
    ...prices,
  });
  const { text } = await guest.open(`${menu}/cart`);
  expect(text).toMatch(/Coffee Large Milk: Oat Extras: 2 × Shot each Extra hot .*KD 4\.000/);
  expect(text).toContain("Total KD 4.500");
});

test("a count is set and a line removed, and either sent twice has one effect", async () => {
  await guest.send(menu, { add: CAKE });
  for (const _ of [1, 2]) {
    await guest.send(`${menu}/cart`, { intent: "set-count", line: `${TEA}-1`, count: 1000 });
    expect((await guest.send(`${menu}/cart`, { intent: "remove", line: `${CAKE}-1` })).status).toBe(
      303,
    );
  }
  expect(await guest.cartLines(menu)).toEqual(["1000 Tea"]);
});

test("edits sent again after a reload are applied once", async () => {
  const edits = (...ids) => new URLSearchParams(ids.map((id) => ["edit", `add=${CAKE}&id=${id}`]));
  await guest.send(`${menu}/cart/edits`, edits("a", "b"));
  await guest.send(`${menu}/cart/edits`, edits("a", "b", "c"));
  expect(await guest.cartLines(menu)).toEqual(["1 Tea", "3 Cake"]);
});

test("the edit form of a line that has gone leads to the cart", async () => {
  expect((await guest.open(`${menu}/1/${TEA}?line=${TEA}-1`)).text).toContain("Update cart");
  expect((await guest.open(`${menu}/1/${TEA}?line=${TEA}-1-old`)).path).toBe(`${menu}/cart`);
});

test("emptying the cart leaves no cookie", async () => {
  await guest.send(`${menu}/cart`, { intent: "reset" });
  expect([...guest.cookies.keys()]).toEqual([]);
});

test("a label's minimum is added first, and one at a time after that", async () => {
  const venue = await openVenue(menuOf([{ name: "Sambusa", price: 0.1, min: 6, max: 7 }]));
  await guest.send(venue.menu, { add: 1 });
  await guest.send(venue.menu, { add: 1 });
  expect((await guest.send(venue.menu, { add: 1 })).text).toContain("at most 7 of this");
  expect(await guest.cartLines(venue.menu)).toEqual(["7 Sambusa"]);
});

describe("bad input gets a message and leaves the cart as it was", () => {
  const badCounts = ["0", "-1", "1.5", "1001", "1,001", "1e2", "two", ""];
  test.each([
    ...badCounts.map((count) => [
      { intent: "set-count", line: `${TEA}-1`, count },
      "whole number from 1 to 1000",
    ]),
    ...badCounts.map((count) => [{ add: CAKE, count }, "whole number from 1 to 1000"]),
    [{ add: TEA, count: 1000 }, "at most 1000 of this"],
    [{ add: 999 }, "not on this menu"],
    [{ add: "tea" }, "not on this menu"],
    [{ add: COFFEE }, "Choose a size"],
    [{ intent: "add-item", item: COFFEE, size: 1 }, "Milk: choose one"],
    [{ ...coffee, [`quantity-${SHOT}`]: -1 }, "Shot: enter a whole number from 0 to 2"],
    [{ ...coffee, "group-2": 99 }, "no longer offered"],
    [{ ...coffee, note: "x".repeat(141) }, "140 characters"],
    [{ intent: "set-count", line: "9-9", count: 1 }, "no longer in your cart"],
    [{ intent: "fly" }, "could not understand"],
  ])("%j", async (form, message) => {
    const page = await guest.send(`${menu}/cart`, form);
    expect([page.status, page.text]).toEqual([422, expect.stringContaining(message)]);
    expect(await guest.cartLines(menu)).toEqual(["1 Tea"]);
  });

  test("an item's form comes back with all that was typed", async () => {
    const typed = {
      intent: "add-item",
      item: COFFEE,
      size: 2,
      [`quantity-${SHOT}`]: 2,
      note: "Extra hot",
      count: "1,001",
    };
    const { status, dom } = await guest.send(`${menu}/1/${COFFEE}`, typed);
    expect(status).toBe(422);
    expect(dom.querySelector("[name=size][checked]").getAttribute("value")).toBe("2");
    expect([`quantity-${SHOT}`, "note", "count"].map((name) => fieldValue(dom, name))).toEqual([
      "2",
      "Extra hot",
      "1,001",
    ]);
    expect(
      dom.querySelectorAll(".error-summary a").map((link) => link.getAttribute("href")),
    ).toEqual(["#group-1", "#count"]);
  });

  const batch = (notes) =>
    new URLSearchParams(
      notes.map((note) => ["edit", String(new URLSearchParams({ add: TEA, note }))]),
    );

  test("the 101st line", async () => {
    const answer = await guest.send(
      `${menu}/cart/edits`,
      batch(Array.from({ length: 100 }, (_, index) => `Cup ${index}`)),
    );
    expect(JSON.parse(answer.html).refusal).toContain("at most 100 different items");
    expect(await guest.cartLines(menu)).toHaveLength(100);
  });

  test("a line that the cookies have no room for", async () => {
    const notes = Array.from({ length: 80 }, () => randomBytes(105).toString("base64url"));
    const { refusal, cart } = JSON.parse(
      (await guest.send(`${menu}/cart/edits`, batch(notes))).html,
    );
    expect(refusal).toContain("no room for more");
    expect(cart.lines.length).toBeGreaterThan(30);
    expect(await guest.cartLines(menu)).toHaveLength(cart.lines.length);
  });
});

test.each([
  (value) => `${value.slice(0, 12)}AAAA${value.slice(16)}`,
  (value) => value.slice(0, 30),
  () => "%E0%A4%A",
  () => '"',
])("damaged cookie %# is an empty cart, which can be filled again", async (damage) => {
  const [name, value] = guest.cookie("cart");
  guest.cookies.set(name, damage(value));
  const page = await guest.send(`${menu}/cart`);
  expect([page.status, page.text]).toEqual([200, expect.stringContaining("Your cart is empty")]);
  await guest.send(menu, { add: CAKE });
  expect(await guest.cartLines(menu)).toEqual(["1 Cake"]);
});

test("another business has a cart of its own", async () => {
  const other = await openVenue();
  expect((await guest.open(`${other.menu}/cart`)).text).toMatch(/^Your cart is empty/);
  expect(await guest.cartLines(menu)).toEqual(["1 Tea"]);
  await guest.send(other.menu, { add: CAKE });
  expect([await guest.cartLines(other.menu), await guest.cartLines(menu)]).toEqual([
    ["1 Cake"],
    ["1 Tea"],
  ]);
});

test("a return address is followed only on this site", async () => {
  const after = async (returnTo) =>
    (await guest.send(`${menu}/cart`, { add: TEA, returnTo })).headers.location;
  expect([await after(`${menu}/1#item-1`), await after("//other.example")]).toEqual([
    `${menu}/1#item-1`,
    `${menu}/cart`,
  ]);
});

describe("a form from elsewhere is refused with 403", () => {
  test.each([
    { Origin: "https://other.example" },
    { Origin: "null" },
    { Origin: "https://other.example", "X-Forwarded-Host": "other.example" },
    { Origin: undefined, Referer: "https://other.example/page" },
    { Origin: undefined, "Sec-Fetch-Site": "cross-site" },
  ])("%j", async (headers) => {
    for (const path of [menu, `${menu}.data`, `${menu}/cart/edits`, `${menu}/checkout`, "/"]) {
      const page = await guest.send(path, { add: TEA, edit: `add=${TEA}` }, headers);
      expect([page.status, page.text]).toEqual([403, expect.stringContaining("another site")]);
    }
    expect(await guest.cartLines(menu)).toEqual(["1 Tea"]);
  });
});

test("a body that is too large or is no form is refused", async () => {
  const large = await guest.send(menu, { add: TEA, note: "x".repeat(65 * 1024) });
  expect([large.status, large.text]).toEqual([413, expect.stringContaining("64 KB")]);
  for (const path of [menu, `${menu}/cart/edits`, `${menu}/checkout`]) {
    expect((await guest.send(path, "{}", { "Content-Type": "application/json" })).status).toBe(400);
  }
  expect((await guest.send("/demo/more", {})).status).toBe(405);
});
