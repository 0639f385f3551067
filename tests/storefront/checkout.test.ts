import { beforeEach, expect, inject, test } from "vitest";
import { apiAt, CAKE, cafeItems, menuOf, TEA, withHours } from "../support/api";
import { customersAt } from "../support/customers";
import { fieldValue, Visitor } from "../support/visitor";

const server = inject("server");
const { openVenue } = apiAt(server);

let venue: Awaited<ReturnType<typeof openVenue>>;
let guest: Visitor;
let checkout: string;
beforeEach(async () => {
  venue = await openVenue();
  checkout = `${venue.menu}/checkout`;
  guest = new Visitor(server.origin);
  await guest.send(venue.menu, { add: TEA });
});

async function order(visitor: Visitor, typed = {}) {
  return visitor.open(checkout, await visitor.checkoutForm(venue.menu, typed));
}

test("an order is shown, the cart is reset, and name and phone are remembered", async () => {
  const page = await order(guest, { phone: "٥٠٠١٢٣٤٥", note: "<b>Gate</b> 2" });
  expect(page.text).toMatch(
    /Order #1.*Tea.*Total KD 0\.500.*\+965 500 12345.*Cash.*<b>Gate<\/b> 2/,
  );
  expect(page.headers["cache-control"]).toBe("private, no-store");
  expect(await guest.cartLines(venue.menu)).toEqual([]);

  await guest.send(venue.menu, { add: TEA });
  const { dom } = await guest.open(checkout);
  expect(["name", "phone", "note"].map((name) => fieldValue(dom, name))).toEqual([
    "Noor",
    "+965 500 12345",
    "",
  ]);
  expect((await order(guest)).text).toContain("Order #2");
});

test("after a dine-in order, the menu tab stays with dine-in", async () => {
  const dineIn = `/${venue.id}/dinein`;
  const { dom } = await guest.open(`${dineIn}/checkout`, await guest.checkoutForm(dineIn));
  expect(dom.querySelectorAll(".tabs a")[1].getAttribute("href")).toBe(dineIn);
});

test("checkout sent twice, at once or later, makes one order", async () => {
  const form = await guest.checkoutForm(venue.menu);
  const [sameMoment, answerLost] = [guest.copy(), guest.copy()];
  const answers = await Promise.all([guest.send(checkout, form), sameMoment.send(checkout, form)]);
  answers.push(await answerLost.send(checkout, { ...form, name: "Noor A." }));
  // After Back the cart has gone, or holds the start of another order.
  answers.push(await guest.send(checkout, form));
  await guest.send(venue.menu, { add: CAKE });
  answers.push(await guest.send(checkout, form));

  expect(new Set(answers.map(({ headers }) => headers.location.split("?")[0])).size).toBe(1);
  expect((await order(guest)).text).toMatch(/Order #2.*Cake/);
});

test.each([
  [{ name: " " }, "name", "Enter your name"],
  [{ name: "x".repeat(81) }, "name", "80 characters"],
  [{ phone: "" }, "phone", "Enter your phone number"],
  [{ phone: "5001" }, "phone", "Check the phone number"],
  [{ note: "x".repeat(501) }, "note", "500 characters"],
  [{ paymentType: "1" }, "paymentType", "ways to pay"],
])("mistake %# is shown by its field, with all that was typed", async (mistake, field, message) => {
  const typed = { name: "Noor", phone: "5001 2345", note: "Gate 2", ...mistake };
  const { status, dom } = await order(guest, typed);
  expect([status, dom.querySelector(`#checkout-${field}-error`).text]).toEqual([
    422,
    expect.stringContaining(message),
  ]);
  expect(dom.querySelector(".error-summary a").getAttribute("href")).toBe(`#checkout-${field}`);
  for (const name of ["phone", "note"]) expect(fieldValue(dom, name) ?? "").toBe(typed[name]);
});

test("a posted total cannot set the price", async () => {
  const form = await guest.checkoutForm(venue.menu);
  const refused = await guest.send(checkout, { ...form, seen: form.seen.replace(/500$/, "1") });
  expect([refused.status, refused.text]).toEqual([422, expect.stringContaining("Total KD 0.500")]);
  expect((await guest.open(checkout, { ...form, total: 1, price: 1 })).text).toMatch(
    /Order #1.*Total KD 0\.500/,
  );
});

test("a price that changes during checkout is shown before any order is placed", async () => {
  const form = await guest.checkoutForm(venue.menu);
  await venue.republish(menuOf([{ ...cafeItems()[0], price: 0.6 }]));
  const refused = await guest.send(checkout, form);
  expect(refused.text).toMatch(/The total has changed.*Total KD 0\.600/);
  const placed = await guest.open(checkout, { ...form, seen: fieldValue(refused.dom, "seen") });
  expect(placed.text).toMatch(/Order #1.*Total KD 0\.600/);
});

test("an item that leaves the menu during checkout is named as left out", async () => {
  await guest.send(venue.menu, { add: CAKE });
  const form = await guest.checkoutForm(venue.menu);
  await venue.republish(menuOf(cafeItems().slice(0, 1)));
  expect((await guest.send(checkout, form)).text).toMatch(
    /order was not placed.*not available here.*Total KD 0\.500/,
  );
});

test("a cart changed in another tab is not ordered unseen", async () => {
  const form = await guest.checkoutForm(venue.menu);
  await guest.send(venue.menu, { add: CAKE });
  expect((await guest.send(checkout, form)).text).toMatch(/Your cart has changed.*Cake/);
});

test("a venue that closes during checkout says so, and the cart and details are kept", async () => {
  const form = await guest.checkoutForm(venue.menu, { note: "Gate 2" });
  await venue.republish(withHours(venue.id, "closed"));
  expect((await guest.open(checkout, form)).text).toMatch(/Tea.*The venue is closed/);
  expect((await guest.open(`/${venue.id}/account`)).text).toContain("Noor");
});

test("an order opens for the browser that placed it, or by its link, and not by its id", async () => {
  const { path } = await order(guest);
  const stranger = new Visitor(server.origin);
  expect((await stranger.open(path)).path).toContain("/login?returnTo=");
  expect((await stranger.send(`${path}?ref=guess`)).status).toBe(404);
  expect((await guest.open(path.replace(venue.id, "demo"))).path).toContain("/demo/login");

  const { id, ref } = await customersAt(server).orderTea(venue, 1, { name: "Sam" });
  const byLink = await stranger.open(`/${venue.id}/order/${id}?ref=${ref}`);
  expect([byLink.path, byLink.text]).toEqual([
    `/${venue.id}/order/${id}`,
    expect.stringContaining("Sam"),
  ]);
});
