import { beforeEach, expect, inject, test } from "vitest";
import { apiAt, CAKE, cafeItems, menuOf, TEA } from "../support/api";
import { customersAt, newPhone } from "../support/customers";
import { NOOR, placeOrder, problemsOn } from "../support/ordering";
import { Visitor } from "../support/visitor";

const server = inject("server");
const api = apiAt(server);
const { logInAs, messagesTo } = customersAt(server);

let venue: Awaited<ReturnType<typeof api.openVenue>>;
let guest: Visitor;
beforeEach(async () => {
  venue = await api.openVenue({ whatsapp: "+44 7700 900123", order_link: "whatsapp" });
  guest = new Visitor(server.origin);
});

async function checkout() {
  await guest.open(venue.menu, { intent: "add-item", item: TEA, count: 2 });
  return guest.open(`${venue.menu}/checkout`);
}

test("an order's status, receipt and link open for its owner, and follow the kitchen", async () => {
  const phone = newPhone();
  const page = await placeOrder(guest, await checkout(), { name: "Noor", phone });
  const [{ id }] = await venue.orders();
  expect(page.dom.querySelector("a[href^='https://wa.me/447700900123?text=Order']")).not.toBeNull();
  await api.operate(`orders/${id}/status`, { status: 1 });
  expect(problemsOn(await guest.submit(page, "[value=cancel-order]"))).toEqual([
    expect.stringContaining("cannot be cancelled here"),
  ]);
  expect(
    (await guest.open(`/${venue.id}/orders/status?id=${id}`)).dom.querySelector(
      ".timeline [aria-current]",
    ).text,
  ).toContain("Being prepared");
  expect((await guest.open(`/${venue.id}/orders/details?id=${id}`)).text).toMatch(/Receipt.*Tea/);

  const stranger = new Visitor(server.origin);
  await logInAs(stranger, `/${venue.id}/profile`);
  for (const path of [`orders/details?id=${id}`, `orders/status?id=${id}`, `order/${id}/progress`])
    expect((await stranger.open(`/${venue.id}/${path}`)).status).toBe(404);
  await expect.poll(() => messagesTo(phone), { timeout: 30_000 }).toHaveLength(1);
  const link = new URL(JSON.parse((await messagesTo(phone))[0].ContentVariables)[1]);
  expect([link.origin, (await stranger.open(link.pathname + link.search)).path]).toEqual([
    server.origin,
    page.path,
  ]);
});

test("ordering again fills the cart once, and names what is no longer sold", async () => {
  await guest.open(venue.menu, { add: CAKE });
  const order = await placeOrder(guest, await checkout(), NOOR);
  const [tea, coffee, cake] = cafeItems();
  await venue.republish(menuOf([tea, coffee, { ...cake, sold_out: true }]));
  await guest.submit(order, "[value=order-again]");
  await guest.submit(order, "[value=order-again]");
  expect(await guest.cartLines(venue.menu)).toEqual(["1 Cake", "2 Tea"]);
  expect((await guest.open(`${venue.menu}/checkout`)).text).toContain(
    "Left out of your order: Cake – Sold out",
  );
});

test("a customer's history opens an order in any browser that they log in to", async () => {
  await logInAs(guest, `/${venue.id}/profile`);
  await placeOrder(guest, await checkout());
  guest.cookies.delete(guest.cookie("orders")[0]);
  const row = (await guest.open(`/${venue.id}/orders/history`)).dom.querySelector(".row-link");
  expect((await guest.open(row.getAttribute("href"))).text).toContain("Thank you");
});
