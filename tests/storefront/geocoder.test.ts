import { afterAll, beforeAll, beforeEach, expect, inject, test } from "vitest";
import { apiAt } from "../support/api";
import { IN_HILLS, IN_OLD_TOWN, openChain } from "../support/places";
import { startServer } from "../support/server";
import { startMapServices } from "../support/stand-ins/maps";
import { Visitor } from "../support/visitor";

const shared = inject("server");

let services: Awaited<ReturnType<typeof startMapServices>>;
let storefront: Awaited<ReturnType<typeof startServer>>;
let path: string;
beforeAll(async () => {
  services = await startMapServices();
  storefront = await startServer({ apiBaseUrl: shared.api, maps: services.settings });
  path = `${(await openChain(apiAt(shared))).delivery}/area/map`;
});
afterAll(async () => {
  await storefront.stop();
  services.stop();
});
beforeEach(() => {
  services.calls.length = 0;
});

async function lookUp(fields: Record<string, string | number>, headers = {}) {
  const { status, html } = await new Visitor(storefront.addresses.origin, headers).send(
    path,
    fields,
  );
  return status === 200 ? JSON.parse(html) : status;
}

test("it is off until it is configured, and so are tiles", async () => {
  const guest = new Visitor(shared.origin);
  expect((await guest.send(path, { q: "market" })).status).toBe(404);
  const view = JSON.parse((await guest.send(path)).html);
  expect([view.hasSearch, view.tiles, view.zones.length]).toEqual([false, undefined, 3]);
});

test("a search is sent once, in the site's name and with nothing of the customer's", async () => {
  const found = await Promise.all([
    lookUp({ q: "Market" }, { Cookie: "a=b" }),
    lookUp({ q: "market " }),
  ]);
  expect([...found, await lookUp({ q: "MARKET" })]).toEqual(
    Array(3).fill([
      { name: expect.stringContaining("Fish Market"), street: "Palm Street", pin: IN_OLD_TOWN },
    ]),
  );
  expect(services.calls).toMatchObject([
    {
      path: "/search",
      query: { q: "market", countrycodes: "kw", format: "jsonv2", "accept-language": "en" },
      headers: { "user-agent": `Sufra (${storefront.addresses.origin})` },
    },
  ]);
  expect(services.calls[0].headers).not.toHaveProperty("cookie");
});

test("a reverse lookup names the place from its address, or finds none", async () => {
  expect(await lookUp(IN_OLD_TOWN)).toMatchObject([
    { name: "Fish Market, Palm Street, Old Town, Coast" },
  ]);
  expect(services.calls[0]).toMatchObject({
    path: "/reverse",
    query: { lat: "29.0500", lon: "48.0200", zoom: "18" },
  });
  expect(await lookUp(IN_HILLS)).toEqual([]);
});

test("bad input, another site and a failing service are each refused", async () => {
  expect(await lookUp({ lat: 91, lng: 0 })).toBe(400);
  expect(await lookUp({ q: "market" }, { Origin: "http://other.localhost" })).toBe(403);
  expect(await lookUp({ q: "overload" })).toBe(503);
});

test("a burst is not passed on whole, and one address has a hundred lookups", async () => {
  const from = (address: string) => ({ "CF-Connecting-IP": address });
  const answers = await Promise.all(
    Array.from({ length: 101 }, (_, index) => lookUp({ q: `street ${index}` }, from("192.0.2.1"))),
  );
  expect(answers).toContain(503);
  expect(services.calls).toHaveLength(answers.filter(Array.isArray).length);
  expect(answers.filter((answer) => answer === 429)).toHaveLength(1);
  expect(await lookUp({ q: "market" }, from("192.0.2.1"))).toHaveLength(1);
  expect(await lookUp({ q: "overload" }, from("192.0.2.2"))).toBe(503);
});
