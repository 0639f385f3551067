import { expect, inject, test } from "vitest";
import { apiAt, CAKE, cafeItems, menuOf, TEA } from "../support/api";
import { fieldValue, Visitor } from "../support/visitor";

const server = inject("server");
const { openVenue } = apiAt(server);
const coupons = [
  { code: "SAVE", percent: 10 },
  { code: "BIG", amount: 1, min_order: 2 },
  { code: "OLD", percent: 10, to: "2020-01-01" },
  { code: "CLUB", percent: 10, only_for: "customers" },
];

async function withTea(changes = {}, headers = {}) {
  const venue = await openVenue({ coupons, ...changes });
  const guest = new Visitor(server.origin, headers);
  await guest.send(venue.menu, { add: TEA });
  const apply = (coupon) => guest.open(`${venue.menu}/cart`, { intent: "apply-coupon", coupon });
  return { ...venue, guest, apply, checkout: `${venue.menu}/checkout` };
}

const totalsOf = ({ dom }) =>
  dom.querySelectorAll(".totals div").map((row) => row.structuredText.replace(/\s+/g, " "));

test("cart, checkout and receipt show the same figures, in francs", async () => {
  const { guest, menu, apply, checkout } = await withTea({
    currency: "CHF",
    modifiers: {},
    ...menuOf([
      { name: "Rösti", price: 18.5, taxes: [{ name: "VAT", rate: 8.1, inclusive: true }] },
    ]),
    taxes: [{ name: "Service", rate: 7, inclusive: false }],
    discounts: [{ percent: 15 }],
    tips: [5, 10],
  });
  await apply("save");
  const updated = await guest.send(
    checkout,
    await guest.checkoutForm(menu, { intent: "update", tip: "10", phone: "50" }),
  );
  expect([
    updated.status,
    fieldValue(updated.dom, "phone"),
    updated.dom.querySelector(".error-summary"),
  ]).toEqual([200, "50", null]);

  const expected = [
    "Subtotal CHF 15.70",
    "Coupon SAVE \u200e−CHF 1.57",
    "Service 7% CHF 0.91",
    "Tip CHF 1.55",
    "Rounding CHF 0.01",
    "Total CHF 16.60",
    "Includes VAT 8.1% CHF 1.06",
  ];
  expect(totalsOf(updated)).toEqual(expected);
  expect(totalsOf(await guest.open(`${menu}/cart`))).toEqual(expected);
  expect(
    totalsOf(await guest.open(checkout, await guest.checkoutForm(menu, { tip: "10" }))),
  ).toEqual(expected);
  expect(guest.cookie("choices")).toBeUndefined();
});

test("a tip chosen without Update is shown before the order is placed", async () => {
  const { guest, menu, checkout } = await withTea({ tips: [10] });
  const page = await guest.send(checkout, await guest.checkoutForm(menu, { tip: "10" }));
  expect(page.text).toMatch(/Your tip has changed the total.*Total KD 0\.550/);
});

test.each([
  ["nope", 422, "no coupon with that code"],
  [" ", 422, "Enter a coupon code"],
  ["old", 422, "has expired"],
  ["big", 200, "Add KD 1.500 more"],
  ["club", 200, "only for customers who are logged in"],
])("the code “%s” says why it grants nothing", async (code, status, reason) => {
  const page = await (await withTea()).apply(code);
  expect([page.status, page.text]).toEqual([status, expect.stringContaining(reason)]);
  expect(totalsOf(page)).toEqual(["Total KD 0.500"]);
  if (status === 422) expect(fieldValue(page.dom, "coupon")).toBe(code);
});

test("a link brings a coupon before there is a cart, and leaves another venue's cart alone", async () => {
  const elsewhere = await withTea();
  const { guest } = elsewhere;
  const { id, menu } = await openVenue({ coupons, selling: { car_pickup: {} } });
  expect((await guest.open(`/${id}?coupon=old`)).text).toContain("has expired");
  expect((await guest.open(`/${id}?coupon=save`)).text).toContain("Coupon SAVE is added");
  expect(totalsOf(await guest.open(`${elsewhere.menu}/cart`))).toEqual(["Total KD 0.500"]);

  await guest.send(menu, { add: TEA });
  expect(totalsOf(await guest.open(`${menu}/cart`))).toContain("Total KD 0.450");
  await guest.send(`${menu}/cart`, { intent: "reset" });
  expect(guest.cookie("choices")).toBeUndefined();
  expect(await guest.cartLines(elsewhere.menu)).toEqual(["1 Tea"]);
});

test.each(["before checkout opens", "during checkout"])(
  "a coupon that lapses %s is shown before any order",
  async (moment) => {
    const { guest, menu, apply, checkout, republish } = await withTea();
    await apply("SAVE");
    const form = moment === "during checkout" ? await guest.checkoutForm(menu) : undefined;
    await republish({ coupons: [{ ...coupons[0], to: "2020-01-01" }] });
    expect((await guest.send(checkout, form)).text).toMatch(
      /This coupon has expired. It has been removed.*Total KD 0\.500/,
    );
    expect((await guest.open(checkout, await guest.checkoutForm(menu))).text).toMatch(
      /Order #1.*Total KD 0\.500/,
    );
  },
);

test("a price that changed and an item that sold out since the cart are both shown at checkout", async () => {
  const { guest, menu, checkout, republish } = await withTea();
  await guest.send(menu, { add: CAKE });
  const [tea, coffee, cake] = cafeItems();
  await republish(menuOf([{ ...tea, price: 0.6 }, coffee, cake]));
  expect((await guest.send(checkout)).text).toMatch(/updated its prices.*Total KD 1\.605/);
  await republish(menuOf([{ ...tea, price: 0.6 }, coffee, { ...cake, sold_out: true }]));
  expect((await guest.send(checkout)).text).toMatch(
    /Left out of your order: Cake – Sold out.*Total KD 0\.600/,
  );
});

test("guessing codes is limited for one customer's address, and not for the next", async () => {
  const { apply, menu, guest, checkout } = await withTea({}, { "CF-Connecting-IP": "192.0.2.1" });
  await apply("SAVE");
  for (let index = 0; index < 20; index++) await apply(`WRONG${index}`);
  expect((await apply("WRONG")).text).toContain("Too many wrong codes");
  // A coupon that was accepted before still holds.
  expect((await guest.open(checkout, await guest.checkoutForm(menu))).text).toMatch(
    /Order #1.*Total KD 0\.450/,
  );
  const neighbour = new Visitor(server.origin, { "CF-Connecting-IP": "192.0.2.2" });
  expect((await neighbour.open(`${menu}?coupon=SAVE`)).text).toContain("Coupon SAVE is added");
});
