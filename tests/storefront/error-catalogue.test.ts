import { afterAll, beforeEach, describe, expect, inject, test } from "vitest";
import { apiAt, TEA } from "../support/api";
import { rewriting } from "../support/api-proxy";
import { customersAt } from "../support/customers";
import { openChain } from "../support/places";
import { startProxiedStorefront } from "../support/proxied-storefront";
import { titleOf, Visitor } from "../support/visitor";

// The rows that need no server are in tests/edge/error-catalogue.test.ts.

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
  guest = new Visitor(storefront.origin);
});

function answer(part: string, status: number, body: unknown) {
  proxy.fault = async (path, forward) =>
    path.includes(part) ? { status, body: JSON.stringify(body) } : forward();
}

const expectLogged = (words: string) =>
  expect.poll(() => storefront.log.join(), { timeout: 10_000 }).toContain(words);

test.each([
  [
    "menu/",
    200,
    { error: 1, message: "The kitchen is being rebuilt" },
    "The kitchen is being rebuilt",
    "Corner Café | 502",
  ],
  ["menu/", 404, { error: 1, message: "No menu today" }, "No menu today", "Corner Café | 502"],
  ["menu/", 200, { menu: "soon" }, "Fail to fetch menu, please try later", "Corner Café | 503"],
  ["menu/", 500, {}, "Fail to fetch menu, please try later", "Corner Café | 503"],
  ["menu/", 404, {}, "Fail to fetch menu, please try later", "Corner Café | 502"],
  ["restaurant/", 200, { message: "Ask the owner" }, "Ask the owner", "Sufra | 502"],
  ["restaurant/", 200, {}, "Something Went Wrong", "Sufra | 503"],
  [
    "restaurant/",
    433,
    { business_name: "Corner Café" },
    "This venue is not available",
    "Corner Café | 433",
  ],
])("%s answering %i %j shows “%s”", async (call, status, body, message, title) => {
  answer(call, status, body);
  const page = await guest.send(venue.menu);
  expect([page.text, titleOf(page)]).toEqual([expect.stringContaining(message), title]);
});

test("an item that is not found leads to /404", async () => {
  const path = `/404?venue=${venue.id}&type=car_pickup`;
  expect(await guest.open(`${venue.menu}/1/99`)).toMatchObject({ path, status: 404 });
  answer("item/", 200, { item: { name: "No id" } });
  expect((await guest.open(`${venue.menu}/1/${TEA}`)).path).toBe(path);
});

describe("an answer with a redirect", () => {
  const targetOf = async (path) => (await guest.send(path)).headers.location;

  test("leads every page of a venue that has moved to its new address", async () => {
    await venue.republish({ moved_to: "https://new.example/menu" });
    for (const path of [`/${venue.id}`, venue.menu])
      expect(await targetOf(path)).toBe("https://new.example/menu");
  });

  test.each([200, 404])("needs no restaurant, and may be a path (status %i)", async (status) => {
    answer(`restaurant/${venue.id}`, status, { redirect: 1, url: "/demo" });
    expect(await targetOf(venue.menu)).toBe(`${storefront.origin}/demo`);
  });

  test("is not followed to a script, or round in a circle", async () => {
    for (const url of ["javascript:alert(1)", `/${venue.id}/`]) {
      answer("restaurant/", 200, { redirect: true, url });
      expect((await guest.send(`/${venue.id}`)).status).toBe(502);
    }
  });

  test("to one of the venue's own pages opens that page", async () => {
    proxy.fault = rewriting("restaurant/", (body) => ({
      ...body,
      redirect: true,
      url: venue.menu,
    }));
    expect(await guest.open(`/${venue.id}`)).toMatchObject({ path: venue.menu, status: 200 });
  });
});

test.each([
  [401, "v5/menu", "car_pickup"],
  [403, "v5/menu", "car_pickup"],
  [401, "v5/item", `car_pickup/1/${TEA}`],
  [403, "v5/shifts", "car_pickup"],
  [401, "webapp/search", "car_pickup/search?q=tea"],
  [403, "webapp/branches", "Branches"],
  [401, "webapp/order", "order/1?ref=secret"],
])("a %i on %s leads to the login page", async (status, call, path) => {
  answer(call, status, "No");
  expect(await guest.open(`/${venue.id}/${path}`)).toMatchObject({
    status: 200,
    path: expect.stringContaining(`/${venue.id}/login?returnTo=`),
  });
});

test.each([401, 500])(
  "a profile call that fails with %i is logged, and logs the customer out",
  async (status) => {
    await customersAt(server).logInAs(guest, `/${venue.id}/profile`);
    answer("profile", status, {});
    expect((await guest.open(`/${venue.id}/account`)).path).toBe(`/${venue.id}/account`);
    expect(Boolean(guest.cookie("session"))).toBe(false);
    await expectLogged("Failed to fetch the profile");
  },
);

test("a customer who is logged out by a failed profile call is told", async () => {
  await customersAt(server).logInAs(guest, `/${venue.id}/profile`);
  answer("profile", 500, {});
  expect((await guest.open(`/${venue.id}/locations`)).text).toContain("You have been logged out");
});

test("a failed zone call is logged, the menu carries on, and the area page offers another try", async () => {
  const { id, delivery } = await openChain(api);
  answer("zones", 500, {});
  const menu = await guest.open(delivery, { add: TEA });
  expect([menu.status, menu.text]).toEqual([200, expect.stringContaining("View cart")]);
  expect((await guest.open(`${delivery}/checkout`)).text).toContain(
    "cannot load the delivery areas",
  );
  await expectLogged(`"Failed to load the zones","venue":"${id}"`);
});
