import { expect, inject, test } from "vitest";
import { apiAt, cafeFile, TEA } from "../support/api";
import { NOOR, placeOrder } from "../support/ordering";
import { openTracked } from "../support/tracking";
import { Visitor } from "../support/visitor";

const server = inject("server");
const api = apiAt(server);
const WAIT = { timeout: 20_000 };
const visitor = (headers = {}) =>
  new Visitor(server.origin, { "User-Agent": "A phone", ...headers });
const namesAt = async (venue) => (await venue.atMeta()).map(({ event_name }) => event_name).sort();

async function answered(venue, intent, guest = visitor()) {
  const page = await guest.submit(await guest.open(venue.menu), `[value=${intent}-tracking]`);
  expect([page.path, page.dom.querySelector(".consent")]).toEqual([venue.menu, null]);
  return guest;
}

async function shop(venue, guest, typed = {}) {
  const pages = [
    await guest.open(`${venue.menu}/1/${TEA}`),
    await guest.open(venue.menu, { add: TEA }),
  ];
  await guest.open(`${venue.menu}/checkout`);
  const checkout = await guest.open(`${venue.menu}/checkout`);
  await placeOrder(guest.copy(), checkout, { ...NOOR, ...typed });
  return [...pages, checkout, await placeOrder(guest, checkout, { ...NOOR, ...typed })];
}

test("with consent, each step reaches Meta and TikTok once, with no JavaScript and no secret on a page", async () => {
  const venue = await openTracked(server);
  const guest = await answered(venue, "allow");
  const pages = await shop(venue, guest);
  await guest.open(pages.at(-1).path);
  await expect
    .poll(() => namesAt(venue), WAIT)
    .toEqual(["AddToCart", "InitiateCheckout", "Purchase", "ViewContent"]);
  await expect.poll(venue.atTiktok, WAIT).toHaveLength(4);
  const purchase = (await venue.atMeta()).find(({ event_name }) => event_name === "Purchase");
  expect(purchase.custom_data).toEqual({
    currency: "KWD",
    value: 0.5,
    content_type: "product",
    contents: [{ id: "1", quantity: 1, item_price: 0.5 }],
  });
  expect((await venue.atTiktok()).find(({ event }) => event === "Purchase")).toMatchObject({
    event_id: purchase.event_id,
    properties: { value: 0.5 },
  });
  expect([
    pages.at(-1).html.includes(purchase.event_id),
    (await guest.open(pages.at(-1).path)).html.includes(purchase.event_id),
  ]).toEqual([true, false]);
  const { body } = await api.call(`webapp/v5/restaurant/${venue.id}`);
  expect(body.pixels.map(({ type }) => type)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(JSON.stringify([pages.map(({ html }) => html), body])).not.toContain("secret-token");
  expect(JSON.stringify([await venue.atMeta(), await venue.atTiktok()])).not.toMatch(
    /Noor|50012345/,
  );
});

test("with no answer, a no, or a yes given to another venue or taken back, nothing is sent and no id is on a page", async () => {
  const venue = await openTracked(server);
  const regretful = await answered(venue, "allow");
  await regretful.submit(await regretful.open(`/${venue.id}/settings`), "[value=refuse-tracking]");
  for (const guest of [
    visitor(),
    await answered(venue, "refuse"),
    await answered(await openTracked(server), "allow"),
    regretful,
  ]) {
    for (const { html } of await shop(venue, guest))
      expect(html).not.toContain(venue.tracking.meta_pixel);
  }
  // One that does consent shows that the others' events would have arrived by now.
  await (await answered(venue, "allow")).open(`${venue.menu}/1/${TEA}`);
  await expect.poll(() => namesAt(venue), WAIT).toEqual(["ViewContent"]);
});

test("an online order is a purchase only once it is paid", async () => {
  const venue = await openTracked(server);
  const guest = await answered(venue, "allow");
  const gateway = (await shop(venue, guest, { paymentType: "1" })).at(-1);
  expect(gateway.html).not.toContain(venue.tracking.meta_pixel);
  await expect
    .poll(() => namesAt(venue), WAIT)
    .toEqual(["AddToCart", "InitiateCheckout", "ViewContent"]);
  await guest.submit(gateway, "[value=approve]");
  await expect.poll(() => namesAt(venue), WAIT).toContain("Purchase");
});

test("Tag Manager is given only on the venue's own domain", async () => {
  const venue = await openTracked(server);
  const hasIt = async (guest) =>
    (await (await answered(venue, "allow", guest)).open(venue.menu)).html.includes("GTM-TEST12");
  expect([await hasIt(visitor()), await hasIt(visitor({ Host: venue.domain }))]).toEqual([
    false,
    true,
  ]);
});

test("a venue with no trackers asks nothing", async () => {
  const { menu } = await api.openVenue();
  expect((await visitor().open(menu)).dom.querySelector(".consent")).toBeNull();
});

test("anything but an id is refused in a venue file", async () => {
  const { body } = await api.tryPublish({ ...cafeFile("any-cafe"), tracking: { ga4: "G-1&l=x" } });
  expect(body.message).toContain("tracking.ga4: Expected the id alone");
});
