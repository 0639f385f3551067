import { beforeAll, describe, expect, inject, test } from "vitest";
import { apiAt, CAKE, TEA } from "../support/api";
import { DOWN, onCalls, WORKING } from "../support/api-proxy";
import { deskOf } from "../support/desk";
import { QUICK_FAULTS } from "../support/faults";
import { startFaultyShop } from "../support/faulty-shop";
import { titleOf, Visitor } from "../support/visitor";

let shop: Awaited<ReturnType<typeof startFaultyShop>>;
beforeAll(async () => {
  shop = await startFaultyShop(inject("server"));
  return shop.stop;
});

describe.each(Object.entries(QUICK_FAULTS))("when the API %s", (name, fault) => {
  test("every page is useful, and the menu and the cart stay", () => shop.visitEveryPage(fault));

  test("checkout keeps what was typed, and the order is placed once", () =>
    shop.orderThrough(fault, name));

  test("the cart takes more, and a venue that was never seen says why it cannot be", async () => {
    const unseen = await apiAt(inject("server")).openVenue();
    shop.proxy.fault = fault;
    const guest = new Visitor(shop.origin);
    await guest.send(shop.venue.menu, { add: CAKE });
    expect(await guest.cartLines(shop.venue.menu)).toEqual(["1 Cake"]);
    const page = await guest.send(unseen.menu);
    expect([titleOf(page), page.text]).toEqual([
      `Sufra | ${page.status}`,
      expect.stringMatching(/Something Went Wrong.*Try again/),
    ]);
    expect([502, 503]).toContain(page.status);
  });
});

test.each([
  ["working", WORKING],
  ["down", DOWN],
])(
  "a lost order is found though its cart was emptied while the API was %s",
  async (_name, fault) => {
    const { menu } = shop.venue;
    shop.proxy.fault = WORKING;
    const guest = new Visitor(shop.origin);
    await guest.send(menu, { add: TEA });
    const lost = await guest.copy().open(`${menu}/checkout`, await guest.checkoutForm(menu));

    shop.proxy.fault = fault;
    await guest.send(`${menu}/cart`, { intent: "reset" });
    expect(await guest.cartLines(menu)).toEqual([]);
    shop.proxy.fault = WORKING;
    for (const add of [TEA, CAKE]) await guest.send(menu, { add });
    const found = await guest.open(`${menu}/checkout`);
    expect([found.path, found.text]).toEqual([
      `${lost.path}?earlier`,
      expect.stringContaining("already gone through"),
    ]);
    expect(await guest.cartLines(menu)).toEqual(["1 Cake"]);
  },
);

test("a desk with no JavaScript is told of an outage in one frame, and finds its own way back", async () => {
  shop.proxy.fault = WORKING;
  const staff = new Visitor(shop.origin);
  await staff.send((await deskOf(apiAt(inject("server")), shop.venue.id)).link);
  for (const failing of [/^desk\//, /^desk\/items/]) {
    shop.proxy.fault = onCalls(failing, DOWN);
    const { dom, html } = await staff.send("/desk/items");
    expect(dom.querySelectorAll("main")).toHaveLength(1);
    expect(html).toContain(
      '<noscript><meta http-equiv="refresh" content="10; url=/desk"/></noscript>',
    );
  }
});

test("the health route follows the API, and takes another server's 404 as a sign of life", async () => {
  const statuses = [];
  for (const fault of [
    WORKING,
    DOWN,
    QUICK_FAULTS["answers 500"],
    async () => ({ status: 404, body: "" }),
  ]) {
    shop.proxy.fault = fault;
    statuses.push((await fetch(`${shop.origin}/health`)).status);
  }
  expect(statuses).toEqual([200, 503, 503, 200]);
});
