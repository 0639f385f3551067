import { describe, expect, inject, test } from "vitest";
import { apiAt, withHours } from "../support/api";
import { openChain } from "../support/places";
import { titleOf, Visitor } from "../support/visitor";

const server = inject("server");
const { openVenue } = apiAt(server);
const visitor = (headers = {}) => new Visitor(server.origin, headers);
const redirectOf = async (path, headers = {}) => {
  const page = await visitor(headers).send(path);
  return page.headers.location?.replace(/^http:\/\/(127.0.0.1:\d+|demo.localhost)/, "");
};

test.each([
  ["/", 200, "Sufra | Your menu, ready to take orders"],
  ["/demo", 200, "Bayt Zaytoun"],
  ["/demo/car_pickup", 200, "Menu | Bayt Zaytoun"],
  ["/DEMO/Pickup", 200, "Menu | Bayt Zaytoun"],
  ["/demo/dine_in/1", 200, "Mezze | Bayt Zaytoun"],
  ["/demo/car_pickup/1/1", 200, "Hummus | Bayt Zaytoun"],
  ["/demo/car_pickup/cart", 200, "Your cart | Bayt Zaytoun"],
  ["/demo/account", 200, "Profile | Bayt Zaytoun"],
  ["/demo/more", 200, "More | Bayt Zaytoun"],
  ["/404", 404, "Sufra | 404"],
  ["/nowhere", 404, "Sufra | 404"],
  ["/%E0%A4%A", 404, "Sufra | 404"],
  ["/demo/teleport", 404, "Bayt Zaytoun | 404"],
  ["/demo/car_pickup/999", 404, "Bayt Zaytoun | 404"],
  ["/demo/order/1?ref=wrong", 404, "Bayt Zaytoun | 404"],
  ["/demo/a/b/c/d/e", 404, "Bayt Zaytoun | 404"],
])("%s answers %i, titled %s", async (path, status, title) => {
  const page = await visitor().send(path);
  expect([page.status, titleOf(page)]).toEqual([status, title]);
});

test("a venue's pages have the five tabs, and the general layout has none", async () => {
  const tabsAt = async (path) =>
    (await visitor().send(path)).dom.querySelectorAll(".tabs a").map((tab) => tab.text.trim());
  expect(await tabsAt("/demo")).toEqual(["Home", "Menu", "Cart", "Profile", "More"]);
  expect([await tabsAt("/"), await tabsAt("/404")]).toEqual([[], []]);
});

test.each([
  ["/demo/", "/demo"],
  ["/demo/car_pickup//?a=1", "/demo/car_pickup?a=1"],
  ["/demo-large", "/demo-large/car_pickup"],
  ["/demo/product_service", "/demo"],
  ["/demo/car_pickup/checkout", "/demo/car_pickup/cart"],
  ["/demo/car_pickup/1/9999", "/404?venue=demo&type=car_pickup"],
  ["/demo/car_pickup/1/none", "/404?venue=demo&type=car_pickup"],
])("%s leads to %s", async (path, target) => {
  expect(await redirectOf(path)).toBe(target);
});

test.each([
  ["dine_in", "Dine-in"],
  ["reserv_dinein", "Dine-in"],
  ["pickup", "Pickup"],
  ["product_service", "Service"],
  ["reserv_service", "Service"],
])("/%s is %s", async (alias, name) => {
  const chain = await openChain(apiAt(server), { selling: { product_service: {} } });
  const { dom } = await visitor().open(`/${chain.id}/${alias}`);
  expect(dom.querySelector(".type-switch [aria-current]").text).toBe(name);
});

test.each(["//other.example/", "//other.example?lang=ar"])(
  "%s does not lead off the site",
  async (path) => {
    const { headers } = await visitor().send(path);
    expect(new URL(headers.location, server.origin).origin).toBe(server.origin);
  },
);

test("a suspended venue shows the 433 screen at every address", async () => {
  const venue = await openVenue({ suspended: true });
  for (const path of [`/${venue.id}`, venue.menu, `${venue.menu}/1/1/1`]) {
    const page = await visitor().send(path);
    expect([page.status, titleOf(page)]).toEqual([433, "Corner Café | 433"]);
    expect(page.text).toContain("This venue is not available");
  }
});

test("a closed venue shows its menu, and its cart says why it cannot be ordered", async () => {
  const venue = await openVenue();
  await venue.republish(withHours(venue.id, "closed"));
  const guest = visitor();
  expect((await guest.open(venue.menu, { add: 1 })).text).toContain("Closed");
  const page = await guest.open(`${venue.menu}/checkout`);
  expect([page.path, page.text]).toEqual([
    `${venue.menu}/cart`,
    expect.stringContaining("The venue is closed"),
  ]);
});

const wayBackFrom = (page) => [
  page.status,
  titleOf(page),
  page.dom.querySelector(".brand").text,
  page.dom.querySelector("main .button").getAttribute("href"),
];

test.each([
  ["/demo/dinein/1/9999", "Bayt Zaytoun", "/demo/dinein"],
  ["/404?venue=nowhere", "Sufra", "/"],
  ["/404?venue=//other.example", "Sufra", "/"],
])("%s is not found at %s, and leads to %s", async (path, name, back) => {
  expect(wayBackFrom(await visitor().open(path))).toEqual([404, `${name} | 404`, name, back]);
});

describe("on a venue's own domain", () => {
  const onDomain = { Host: "demo.localhost" };

  test("the front page is the venue's home", async () => {
    const page = await visitor(onDomain).send("/");
    expect([titleOf(page), page.text]).toEqual([
      "Bayt Zaytoun",
      expect.stringContaining("Car pickup"),
    ]);
  });

  test.each(["/menu", "/a.php", "/a/b/c/d/e", "/404", "/demo-large", "/404?venue=demo-large"])(
    "%s is not found in the venue's name and colours",
    async (path) => {
      const [home, page] = [await visitor(onDomain).send("/"), await visitor(onDomain).send(path)];
      const themeOf = ({ dom }) => dom.querySelector("html").getAttribute("style");
      expect(wayBackFrom(page)).toEqual([
        404,
        "Bayt Zaytoun | 404",
        "Bayt Zaytoun",
        "/demo/delivery",
      ]);
      expect(themeOf(page)).toBe(themeOf(home));
    },
  );

  test("a short path leads to the full one", async () => {
    expect(await redirectOf("/car_pickup/cart?a=1", onDomain)).toBe("/demo/car_pickup/cart?a=1");
  });

  test("another business is not served", async () => {
    await visitor().send("/demo-large/car_pickup");
    const page = await visitor(onDomain).send("/demo-large/car_pickup");
    expect([page.status, page.html.includes("Souk Food Hall")]).toEqual([404, false]);
  });

  test("a visitor cannot claim the domain with a header", async () => {
    const page = await visitor({ "X-Forwarded-Host": "demo.localhost" }).send("/");
    expect(titleOf(page)).toContain("Sufra");
  });
});

test("a venue that has moved to its own domain opens there", async () => {
  const domain = `moved-${Date.now()}.localhost`;
  const { menu } = await openVenue({
    domain,
    moved_to: `http://${domain}/`,
    selling: { car_pickup: {} },
  });
  expect((await visitor().send(menu)).headers.location).toBe(`http://${domain}/`);
  expect(await visitor({ Host: domain }).open("/")).toMatchObject({
    path: menu,
    status: 200,
  });
});

test("the build's metadata is served under its id alone", async () => {
  const guest = visitor();
  const [, id] = /manifest-(\w+)\.js/.exec((await guest.send("/demo")).html);
  expect(JSON.parse((await guest.send(`/builds/meta/${id}.json`)).html)).toEqual({
    id,
    prerendered: [],
    matcher: expect.arrayContaining(["/", "/:referenceId/:type/cart"]),
  });
  const old = await guest.send("/builds/meta/0ld.json");
  expect([old.status, JSON.parse(old.html)]).toEqual([404, { latest: id }]);
});

test("every trial on the landing page opens, at its own venue", async () => {
  const { dom } = await visitor().open("/");
  const cards = dom.querySelectorAll(".demo");
  expect(cards.map((card) => card.querySelectorAll("li a").length)).toEqual([6, 2, 2, 1, 2]);
  for (const card of cards) {
    for (const link of card.querySelectorAll("li a")) {
      const { host, pathname, search } = new URL(link.getAttribute("href"), server.origin);
      const page = await visitor({ Host: host }).open(pathname + search);
      expect([page.status, titleOf(page)], link.text).toEqual([
        200,
        expect.stringContaining(card.querySelector("strong").text),
      ]);
    }
  }
});
