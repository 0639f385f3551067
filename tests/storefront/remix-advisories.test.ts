// Remix 2 gets no more fixes. Each test pins what keeps one of its advisories out of reach.
import { afterAll, beforeAll, expect, inject, test } from "vitest";
import { LIMITS } from "~/domain/limits";
import { apiAt, TEA } from "../support/api";
import { onCalls } from "../support/api-proxy";
import { customersAt } from "../support/customers";
import { NEAR } from "../support/places";
import { startProxiedStorefront } from "../support/proxied-storefront";
import { openBistro } from "../support/reservations";
import { Visitor } from "../support/visitor";

const server = inject("server");
const storefront = await startProxiedStorefront(server);
let venue: Awaited<ReturnType<typeof openBistro>>;
let customer: Visitor;

afterAll(storefront.stop);
beforeAll(async () => {
  venue = await openBistro(apiAt(server), {
    selling: { delivery: { scheduling: {} }, car_pickup: { scheduling: {} } },
    branch: { hours: "always", zones: [NEAR] },
    feedback: {},
  });
  customer = new Visitor(server.origin);
  await customersAt(server).logInAs(customer, `/${venue.id}/profile`);
  await customer.send(venue.menu, { add: TEA });
});

test("CVE-2026-34077: what a form sends comes back as flat text of about its own size, or not at all", async () => {
  const shapes = {
    "name[99999999]": "sparse",
    [`note${".a".repeat(5000)}`]: "deep",
    "__proto__.polluted": "yes",
    "phone[0][0][0]": "nested",
  };
  const sent = String(new URLSearchParams(shapes)).length;
  const forms = {
    "car_pickup/checkout": "place-order",
    "car_pickup/cart": "set-count",
    "car_pickup/1/2": "add-item",
    "car_pickup/time": "update",
    "reservation/reserv_dinein": "reserve",
    Feedback: "send-feedback",
    profile: "save-profile",
    locations: "update",
  };
  for (const [page, intent] of Object.entries(forms)) {
    const path = `/${venue.id}/${page}.data`;
    const [plain, shaped] = [
      await customer.send(path, { intent }),
      await customer.send(path, { intent, ...shapes }),
    ];
    expect(shaped.status, page).toBe(plain.status);
    expect(shaped.html.length - plain.html.length, page).toBeLessThan(sent + 200);
    expect((await customer.send(path, { note: "x".repeat(LIMITS.customerBodyBytes) })).status).toBe(
      413,
    );
  }
});

test("CVE-2026-53666: an error reaches the browser with no constructor that the API or a visitor named", async () => {
  const named = { __type: "Error", __subType: "WebSocket", name: "WebSocket" };
  const guest = new Visitor(storefront.origin);
  for (const status of [200, 422, 433, 500]) {
    const body = JSON.stringify({ error: 1, message: "Refused", ...named });
    storefront.proxy.fault = onCalls(/restaurant/, async () => ({ status, body }));
    for (const path of [`/unseen-${status}`, `/unseen-${status}.data`]) {
      const page = await guest.send(path);
      expect(
        [page.status >= 400, /WebSocket|__subType/.test(page.html)],
        `${status} ${path}`,
      ).toEqual([true, false]);
    }
  }
  const refused = await customer.send(`/${venue.id}/account`, named);
  expect([refused.status, /WebSocket|__subType/.test(refused.html)]).toEqual([400, false]);
});

test.each([
  "//evil.example",
  "/\\evil.example",
  "\\\\evil.example",
  "\\/evil.example",
  "/\t/evil.example",
  "/.//evil.example",
  "/a/..//evil.example",
  "/%2f/evil.example",
  "https://evil.example",
  "javascript:alert(1)//evil.example",
])(
  "CVE-2026-53668 and CVE-2026-53669: no link, form or redirect follows %j off the site",
  async (returnTo) => {
    const query = `?${new URLSearchParams({ returnTo })}`;
    const at = (page: string) => `/${venue.id}/${page}`;
    const pages = await Promise.all([
      ...["login", "profile", "delivery/area", "car_pickup/time", "car_pickup/1/2"].map((page) =>
        customer.send(at(page) + query),
      ),
      new Visitor(server.origin).send(at("login") + query),
      new Visitor(server.origin).send(encodeURI(`/${returnTo}`)),
      customer.copy().send(at("profile") + query, { intent: "save-profile", name: "Noor" }),
      customer.copy().send(at("settings"), { intent: "dark-on", returnTo }),
      customer.copy().send(venue.menu, { add: TEA, returnTo }),
      customer
        .copy()
        .send(at("delivery/area") + query, { intent: "choose-area", area: 1, returnTo }),
    ]);
    const data = await customer.send(`${at("login")}.data${query}`);
    const targets = pages.flatMap(({ headers, dom }) => [
      ...(headers.location ? [headers.location] : []),
      ...dom
        .querySelectorAll("a[href], form[action]")
        .map((each) => each.getAttribute("href") ?? each.getAttribute("action")),
    ]);
    expect(targets.length).toBeGreaterThan(20);
    const onward = /"redirect","(.*?)"/.exec(data.html)[1];
    expect(
      [...targets, onward].filter(
        (target) => new URL(target, server.origin).origin !== server.origin,
      ),
    ).toEqual([]);
  },
);
