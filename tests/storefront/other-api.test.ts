import { afterAll, beforeEach, expect, inject, test } from "vitest";
import { apiAt, cafeItems, menuOf, TEA } from "../support/api";
import { DOWN, onCalls, rewriting } from "../support/api-proxy";
import { customersAt } from "../support/customers";
import { deskOf } from "../support/desk";
import { readyToOrder } from "../support/ordering";
import { openChain } from "../support/places";
import { startProxiedStorefront } from "../support/proxied-storefront";
import { Visitor } from "../support/visitor";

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

test("an order is placed through API_BASE_URL, and every call has the v5 headers", async () => {
  const page = await guest.open(`${venue.menu}/checkout`, await readyToOrder(guest, venue.menu));
  expect(page.text).toContain("Order #1");
  for (const { headers } of proxy.calls) {
    expect(headers).toMatchObject({
      accept: "application/json",
      "content-type": "application/json",
      webapp: "true",
      version: "5",
      lang: "en",
      "cache-control": "no-cache",
      "current-time": expect.stringMatching(/^\d{4}-\d\d-\d\dT/),
    });
    expect(headers.cookie ?? headers.authorization).toBeUndefined();
  }
  const sent = JSON.parse(proxy.calls.find(({ path }) => path === "webapp/order").body);
  const fields =
    "priority comment branch_id order_lines name phone dial_code coupon_code notes fees payment_type use_wallet selling_types";
  const lineFields =
    "item_id quantity price_label_id modifiers modifiers_details total_price discount_id weight shippingWeight comment isQty provider provider_id unit_price";
  expect(Object.keys(sent)).toEqual(expect.arrayContaining(fields.split(" ")));
  expect(Object.keys(sent.order_lines[0]).sort()).toEqual(lineFields.split(" ").sort());
});

test("a page asks for the menu once, though several loaders need it", async () => {
  await guest.send(venue.menu, { add: TEA });
  proxy.calls.length = 0;
  await guest.send(venue.menu);
  expect(proxy.calls.filter(({ path }) => path.includes("/menu/"))).toHaveLength(1);
});

test("an owner's change shows once the deadline has passed", async () => {
  await guest.send(venue.menu);
  await venue.republish(menuOf([{ ...cafeItems()[0], price: 0.75 }]));
  expect((await guest.send(venue.menu)).text).toContain("KD 0.750");
  await venue.republish({ suspended: true });
  expect((await guest.send(venue.menu)).status).toBe(433);
});

test("search falls back to the names in a menu that was seen", async () => {
  await guest.send(venue.menu);
  proxy.fault = DOWN;
  expect((await guest.send(`${venue.menu}/search?q=coff`)).text).toMatch(/1 item.*Coffee/);
});

test("banners are streamed after the shell, counting a view delays nothing, and a saved copy is no view", async () => {
  await venue.republish({ banners: [{ name: "Two for one" }] });
  expect((await guest.send(`${venue.menu}/saved.html`)).text).toContain("Saved copy");
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  proxy.fault = async (path, forward) => {
    if (/banners|visit/.test(path)) await released;
    return forward();
  };
  let html = "";
  for await (const text of (await fetch(storefront.origin + venue.menu)).body.pipeThrough(
    new TextDecoderStream(),
  )) {
    html += text;
    if (html.includes("</main>")) release();
  }
  expect(html.indexOf("Two for one")).toBeGreaterThan(html.indexOf("</main>"));
  const called = (part) => proxy.calls.some(({ path, body }) => `${path} ${body}`.match(part));
  await expect
    .poll(() => called(`visit/${venue.branchId} `) && called(`reach .*:${venue.branchId},`), {
      timeout: 20_000,
    })
    .toBe(true);
  const visits = proxy.calls.filter(({ path }) => path.endsWith(`visit/${venue.branchId}`));
  expect(visits.map(({ body }) => JSON.parse(body))).toEqual([{ count: 1 }]);
});

test("a venue whose shifts cannot be fetched counts as open", async () => {
  proxy.fault = onCalls(/shifts/, DOWN);
  expect((await guest.send(venue.menu)).text).toContain("Open now");
});

test("a malformed area is dropped, and the others are offered", async () => {
  const { delivery } = await openChain(api);
  proxy.fault = rewriting("zones", ({ zones: [near] }) => {
    near.areas[0].shape = JSON.stringify(near.areas[0].shape);
    near.areas[1].shape = { type: "Circle" };
  });
  const { text } = await guest.open(`${delivery}/area`);
  expect([text.includes("Old Town"), text.includes("Lighthouse")]).toEqual([true, false]);
});

test("tables that cannot be loaded are not called the customer's mistake", async () => {
  const { id, dinein } = await openChain(api);
  proxy.fault = onCalls(/tables/, DOWN);
  expect((await guest.open(`/${id}?table=1`)).text).toContain("could not check this link");
  await guest.open(dinein, { add: TEA });
  expect((await guest.open(`${dinein}/checkout`, await guest.checkoutForm(dinein))).text).toContain(
    "cannot reach the venue",
  );
});

test("a token goes only with personal calls", async () => {
  await customersAt(server).logInAs(guest, `/${venue.id}/profile`);
  await guest.open(venue.menu);
  expect(
    new Set(
      proxy.calls
        .filter(({ headers }) => headers.authorization)
        .map(({ path }) => path.replace(/^webapp\/|\/\d.*/g, "")),
    ),
  ).toEqual(new Set(["profile", "update-profile", "v5/orders"]));
});

test("what a server does not say that it has is not offered, and no field of it is sent", async () => {
  const lacking = ({ features: _, version: _version, restaurant, ...answer }) => ({
    ...answer,
    restaurant: {
      ...restaurant,
      order_updates: undefined,
      push_key: undefined,
      takes_arrivals: undefined,
    },
  });
  proxy.fault = onCalls(/desk\/board|v5\/restaurant\//, rewriting("", lacking));
  const order = await customersAt(server).orderTea(venue);
  expect((await guest.open(`/${venue.id}/order/${order.id}?ref=${order.ref}`)).text).not.toMatch(
    /I’m here|Get updates/,
  );
  const board = await guest.open((await deskOf(api, venue.id)).link);
  const accepted = await guest.submit(board, "#fresh .button");
  expect(proxy.calls.find(({ path }) => path.endsWith("/status")).body).toBe('{"status":1}');
  expect(board.text + accepted.text + (await guest.open("/desk/items")).text).not.toMatch(
    /Tell the customer it will|Reason|Running late|Change or refund|How many are left|next opening/,
  );
  expect(board.dom.querySelectorAll(".desk-top nav a")).toHaveLength(4);
  for (const page of ["later", "reservations", "orders", "report"])
    expect((await guest.open(`/desk/${page}`)).status).toBe(404);
});
