import { expect } from "vitest";
import { apiAt, CAKE, TEA } from "./api";
import { type Fault, WORKING } from "./api-proxy";
import { customersAt, WITH_WALLET } from "./customers";
import { deskOf } from "./desk";
import { expectUseful } from "./faults";
import { NEAR } from "./places";
import { startProxiedStorefront } from "./proxied-storefront";
import type { Addresses } from "./server";
import { fieldValue, Visitor } from "./visitor";

/** A proxied storefront, with a customer who has a past order and a cart. */
export async function startFaultyShop(server: Addresses) {
  const { origin, proxy, log, stop } = await startProxiedStorefront(server);
  const api = apiAt(server);
  const venue = await api.openVenue();
  await venue.republish({
    ...WITH_WALLET,
    selling: { car_pickup: { scheduling: {} }, dinein: {}, delivery: {} },
    branches: [
      {
        id: venue.id,
        name: "Main",
        hours: "always",
        zones: [NEAR],
        tables: [{ name: 1, seats: 4 }],
      },
    ],
    reservations: { max_party: 4 },
    feedback: {},
    policies: [{ name: "Terms", text: "None" }],
  });
  const home = `/${venue.id}`;
  const customer = new Visitor(origin, { "Accept-Language": "en" });
  await customersAt(server).logInAs(customer, `${home}/profile`);
  await customer.send(venue.menu, { add: CAKE });
  const { path: order } = await customer.open(
    `${venue.menu}/checkout`,
    await customer.checkoutForm(venue.menu),
  );
  await customer.send(venue.menu, { add: TEA });

  const under = (base: string, paths: string) => paths.split(" ").map((path) => `${base}/${path}`);
  const browsing = [
    home,
    venue.menu,
    ...under(venue.menu, `1 1/${TEA} search?q=tea cart`),
    ...under(home, "Policies more"),
  ];
  await customer.send((await deskOf(api, venue.id)).link);
  const personal = [
    order,
    "/desk",
    ...under("/desk", `items feedback ticket/${order.split("/").at(-1)}`),
    ...under(venue.menu, "checkout time"),
    ...under(
      home,
      "delivery/area Branches Feedback account profile locations orders/history wallet/home reservation/reserv_dinein reservation/history",
    ),
  ];
  for (const path of [...browsing, ...personal])
    expect((await customer.send(path)).status, path).toBe(200);
  const ordersNoted = async (note: string) =>
    (await venue.orders()).filter(({ comment }) => comment === note);

  return {
    proxy,
    venue,
    origin,
    /** Opens the pages at once, and gives the longest that one waited for the API, in ms. */
    async visitEveryPage(fault: Fault) {
      proxy.fault = fault;
      const waits = await Promise.all(
        [...browsing, ...personal].map(async (path) => {
          const visitor = customer.copy();
          const first = await visitor.send(path);
          const page = first.headers.location ? await visitor.open(path) : first;
          expectUseful(page);
          if (browsing.includes(path)) expect(page.status, path).toBe(200);
          if (path === venue.menu || path.endsWith("/cart"))
            expect(page.text, path).toContain("Tea");
          expect(visitor.cookie("cart"), path).toEqual(customer.cookie("cart"));
          return Number(/api;dur=(\d+)/.exec(String(first.headers["server-timing"]))[1]);
        }),
      );
      proxy.fault = WORKING;
      expect(log.filter((line) => line.includes("Unexpected failure"))).toEqual([]);
      return Math.max(...waits);
    },
    /** A guest adds and orders during the fault, and sends the same form again after it. */
    async orderThrough(fault: Fault, note: string) {
      proxy.fault = WORKING;
      const guest = new Visitor(origin, { "Accept-Language": "en" });
      await guest.send(venue.menu, { add: TEA });
      const form = await guest.checkoutForm(venue.menu, { note });
      proxy.fault = fault;
      let page = await guest.open(`${venue.menu}/checkout`, form);
      expectUseful(page);
      if (page.path.endsWith("/checkout")) {
        expect([page.status, page.text]).toEqual([
          503,
          expect.stringMatching(/We cannot reach the venue.*Tea/),
        ]);
        expect(["name", "phone", "note"].map((name) => fieldValue(page.dom, name))).toEqual([
          "Noor",
          "5001 2345",
          note,
        ]);
      }
      proxy.fault = WORKING;
      page = await guest.open(`${venue.menu}/checkout`, form);
      const orders = await ordersNoted(note);
      expect(orders).toHaveLength(1);
      expect(page.text).toContain(`Order #${orders[0].number}`);
    },
    stop,
  };
}
