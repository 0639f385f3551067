import { beforeEach, expect, inject, test } from "vitest";
import { type Chain, type ChainGuest, visitChain } from "../support/chain-guest";
import { NOOR, placeOrder, problemsOn } from "../support/ordering";
import { fieldValue } from "../support/visitor";

const server = inject("server");

let chain: Chain;
let guest: ChainGuest;
beforeEach(async () => {
  ({ chain, guest } = await visitChain(server));
});

test("a QR link opens the dine-in menu at its table, and the next round goes there too", async () => {
  const menu = await guest.open(`/${chain.id}?table=Terrace`);
  expect([menu.path, menu.text]).toEqual([chain.dinein, expect.stringContaining("Table Terrace")]);
  const order = await placeOrder(guest, await guest.checkoutForDineIn(), NOOR);
  expect(order.text).toMatch(/Table ?Terrace/);
  expect((await guest.open(chain.dinein)).text).toContain("Table Terrace");
  expect(
    (await guest.open(order.dom.querySelector("main a.button").getAttribute("href"))).text,
  ).toContain("Table Terrace");
});

test("a link to no table says so and forgets the last one, even if the number is another's id", async () => {
  await guest.open(`${chain.dinein}?table=2`);
  expect((await guest.open(`${chain.dinein}?table=3`)).text).toContain("could not find the table");
  expect(problemsOn(await placeOrder(guest, await guest.checkoutForDineIn(), NOOR))).toEqual([
    "Choose your table.",
  ]);
});

test("a table belongs to its branch, and only one that was picked goes when the cart is emptied", async () => {
  await guest.open(`${chain.dinein}?table=2`);
  expect((await guest.open(`/${chain.id}-south/dinein`)).text).not.toContain("Table 2");
  await guest.checkoutForDineIn();
  expect((await guest.open(chain.dinein, { intent: "reset" })).text).toContain("Table 2");
  const picked = await guest.submit(await guest.checkoutForDineIn(), "[value=back-to-cart]", {
    table: "1",
  });
  expect(picked.text).toContain("Table 1");
  expect((await guest.open(chain.dinein, { intent: "reset" })).text).not.toMatch(/Table \d/);
});

test("a table that has been taken away is refused by the API, and the form is kept", async () => {
  const page = await guest.checkoutForDineIn();
  await chain.change({ main: { tables: [1] } });
  const refused = await placeOrder(guest, page, { ...NOOR, table: "2" });
  expect(problemsOn(refused)).toEqual(["That table does not exist. Choose your table again."]);
  expect([fieldValue(refused.dom, "name"), fieldValue(refused.dom, "table")]).toEqual(["Noor", ""]);
  expect((await placeOrder(guest, refused, { table: "1" })).text).toContain("Order #1");
});

test("with fast checkout the dine-in cart carries the order form", async () => {
  ({ chain, guest } = await visitChain(server, { selling: { dinein: { fast_checkout: true } } }));
  const cart = await guest.checkoutForDineIn();
  expect(cart.path).toBe(`${chain.dinein}/cart`);
  const refused = await placeOrder(guest, cart, { name: "Noor", table: "1" });
  expect([refused.status, problemsOn(refused)]).toEqual([422, ["Enter your phone number."]]);
  expect((await guest.open(`${chain.menu}/checkout`)).path).toBe(`${chain.menu}/checkout`);
  expect((await placeOrder(guest, refused, NOOR)).text).toContain("Order #1");
});
