import { afterAll, beforeEach, describe, expect, inject, test } from "vitest";
import { apiAt, CAKE, cafeItems, menuOf, TEA, withHours } from "../support/api";
import { DOWN, onCalls, rewriting } from "../support/api-proxy";
import { customersAt } from "../support/customers";
import { LOSES_ANSWER } from "../support/faults";
import { readyToOrder } from "../support/ordering";
import { startProxiedStorefront } from "../support/proxied-storefront";
import { fieldValue, Visitor } from "../support/visitor";

const server = inject("server");
const api = apiAt(server);

const storefront = await startProxiedStorefront(server);
const { proxy } = storefront;
let venue: Awaited<ReturnType<typeof api.openVenue>>;
let guest: Visitor;

afterAll(storefront.stop);
beforeEach(async () => {
  storefront.reset();
  venue = await api.openVenue();
  guest = new Visitor(storefront.origin, { "Accept-Language": "en" });
});

const orderCount = async () => (await venue.orders()).length;

test("an order whose answer was lost is found in the same request, and not repeated", async () => {
  const form = await readyToOrder(guest, venue.menu);
  proxy.fault = onCalls(/^webapp\/order$/, LOSES_ANSWER);
  expect((await guest.open(`${venue.menu}/checkout`, form)).text).toContain("Order #1");
  expect(await orderCount()).toBe(1);
});

describe("after a lost answer, the order is found", () => {
  let form: Awaited<ReturnType<typeof readyToOrder>>;
  beforeEach(async () => {
    form = await readyToOrder(guest, venue.menu);
    await guest.copy().send(`${venue.menu}/checkout`, form);
  });

  test.each([
    [
      "its item has sold out",
      () => menuOf([{ ...cafeItems()[0], sold_out: true }, ...cafeItems().slice(1)]),
    ],
    ["the venue has closed", () => withHours(venue.id, {})],
  ])("though %s since", async (_name, change) => {
    await venue.republish(change());
    for (const sent of [form, undefined])
      expect((await guest.copy().open(`${venue.menu}/checkout`, sent)).text).toContain("Order #1");
    expect(await orderCount()).toBe(1);
  });

  test("or nothing is ordered, if the search for it fails", async () => {
    await guest.send(venue.menu, { add: CAKE });
    proxy.fault = onCalls(/\/latest$/, DOWN);
    const page = await guest.send(
      `${venue.menu}/checkout`,
      await guest.checkoutForm(venue.menu, { note: "Gate 3" }),
    );
    expect([page.status, fieldValue(page.dom, "note"), await orderCount()]).toEqual([
      503,
      "Gate 3",
      1,
    ]);
  });

  test("and says so where the customer has since asked for something else", async () => {
    const pages = [
      await guest.copy().open(`/${venue.id}/dinein/checkout`),
      await guest.open(`${venue.menu}/checkout`, { ...form, phone: "1" }),
    ];
    for (const { text } of pages) expect(text).toMatch(/Order #1.*later changes were not applied/);
  });

  test("and if the venue has rejected it, the cart can be ordered anew", async () => {
    const [{ id }] = await venue.orders();
    await api.operate(`orders/${id}/status`, { status: 2 });
    expect((await guest.open(`${venue.menu}/checkout`)).text).toContain("Order #1");
    expect(
      (await guest.open(`${venue.menu}/checkout`, await guest.checkoutForm(venue.menu))).text,
    ).toContain("Order #2");
  });

  test("though the cart has grown, and only what was added stays in it", async () => {
    await guest.send(venue.menu, { add: CAKE });
    for (const sent of [{ ...form, seen: "" }, undefined]) {
      const tab = guest.copy();
      expect((await tab.open(`${venue.menu}/checkout`, sent)).text).toMatch(
        /Order #1.*later changes were not applied/,
      );
      expect(await tab.cartLines(venue.menu)).toEqual(["1 Cake"]);
    }
    expect(await orderCount()).toBe(1);
  });
});

test("logging out after a lost answer takes what was ordered out of the cart", async () => {
  await customersAt(server).logInAs(guest, `/${venue.id}/profile`);
  const form = await readyToOrder(guest, venue.menu);
  await guest.copy().send(`${venue.menu}/checkout`, form);
  await guest.send(`/${venue.id}/account`, { intent: "log-out" });
  expect([await guest.cartLines(venue.menu), Boolean(guest.cookie("orders"))]).toEqual([[], false]);
});

describe("a customer whom the outage has also logged out", () => {
  let session: [string, string];
  const order = async () =>
    guest.open(`${venue.menu}/checkout`, await guest.checkoutForm(venue.menu));
  beforeEach(async () => {
    await customersAt(server).logInAs(guest, `/${venue.id}/profile`);
    session = guest.cookie("session");
    const form = await readyToOrder(guest, venue.menu);
    await guest.copy().send(`${venue.menu}/checkout`, form);
    proxy.fault = DOWN;
    await guest.send(`${venue.menu}/checkout`, form);
    storefront.reset();
    expect(Boolean(guest.cookie("session"))).toBe(false);
    await guest.send(venue.menu, { add: CAKE });
  });

  test("is asked to log in, and then shown their order", async () => {
    const refused = await order();
    expect([refused.status, refused.text]).toEqual([
      422,
      expect.stringContaining("Log in to see that order, or empty the cart"),
    ]);
    // A second passcode could not be had for half a minute.
    guest.cookies.set(...session);
    expect((await guest.open(`${venue.menu}/checkout`)).text).toContain("Order #1");
    expect([await guest.cartLines(venue.menu), await orderCount()]).toEqual([["1 Cake"], 1]);
  });

  test("may empty the cart instead, and order anew", async () => {
    await guest.send(`${venue.menu}/cart`, { intent: "reset" });
    await guest.send(venue.menu, { add: CAKE });
    expect((await order()).text).toContain("Order #2");
  });
});

test("a customer whose login has lapsed can empty their cart", async () => {
  await customersAt(server).logInAs(guest, `/${venue.id}/profile`);
  await guest.send(venue.menu, { add: TEA });
  await guest.copy().send(`/${venue.id}/account`, { intent: "log-out" });
  const { html } = await guest.send(`${venue.menu}/cart/edits`, { edit: "intent=reset" });
  expect(JSON.parse(html).cart.lines).toEqual([]);
});

test("details changed after a lost answer are not passed off as ordered", async () => {
  const form = await readyToOrder(guest, venue.menu);
  await guest.copy().send(`${venue.menu}/checkout`, form);
  const page = await guest.open(`${venue.menu}/checkout`, { ...form, note: "No nuts" });
  expect(page.text).toMatch(/Order #1.*later changes were not applied.*Gate 2/);
});

test("an order is not retried on an API that does not declare idempotency", async () => {
  const undeclared = rewriting("restaurant/", ({ restaurant }) => ({
    restaurant: { ...restaurant, idempotent_orders: undefined },
  }));
  proxy.fault = onCalls(/^webapp\/order$/, DOWN, undeclared);
  await guest.send(`${venue.menu}/checkout`, await readyToOrder(guest, venue.menu));
  expect(proxy.calls.filter(({ path }) => path === "webapp/order")).toHaveLength(1);
});
