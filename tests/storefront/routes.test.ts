import { describe, expect, inject, test } from "vitest";
import { apiAt, menuOf, withHours } from "../support/api";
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
  ["/demo/car_pickup/1/9999", "/404"],
  ["/demo/car_pickup/1/none", "/404"],
])("%s leads to %s", async (path, target) => {
  expect(await redirectOf(path)).toBe(target);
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

test("a menu of more than 250 items is paged by category", async () => {
  const dishes = (name, length) => ({
    name,
    items: Array.from({ length }, (_, index) => ({ name: `${name} ${index}`, price: 1 })),
  });
  const venue = await openVenue({ menu: [dishes("Soup", 3), dishes("Pie", 260)] });
  const cardsAt = async (path) =>
    (await visitor().send(venue.menu + path)).dom.querySelectorAll(".cards li").length;
  expect([await cardsAt(""), await cardsAt("/2"), await cardsAt("/2?page=2")]).toEqual([
    3, 250, 10,
  ]);
  const added = await visitor().send(`${venue.menu}/2/260`, { intent: "add-item", item: 260 });
  expect(added.headers.location).toBe(`${venue.menu}/2?page=2#item-260`);
});

test("a venue's text stays text", async () => {
  const name = `</script><img src=x onerror=alert(1)> "$t(common.cart)" {{name}} $&`;
  const venue = await openVenue({ name, ...menuOf([{ name, description: name, price: 1 }]) });
  for (const path of [venue.menu, `${venue.menu}/1/1`]) {
    const page = await visitor().open(path, { add: 1 });
    expect(page.html).not.toContain("<img src=x");
    expect(page.dom.querySelector("[name=add]")?.getAttribute("aria-label")).toBe(`Add ${name}`);
  }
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

describe("pictures", () => {
  const firstPicture = async () =>
    (await visitor().send("/demo/car_pickup")).dom.querySelector("#item-1 img").getAttribute("src");

  test("are webp at the width asked for, and never expire", async () => {
    const { headers, bytes } = await visitor().send(await firstPicture());
    expect(headers).toMatchObject({
      "content-type": "image/webp",
      "cache-control": expect.stringContaining("immutable"),
    });
    expect([String(bytes.subarray(8, 15)), bytes.readUInt16LE(26)]).toEqual(["WEBPVP8", 320]);
  });

  test.each([
    [/320/, "321"],
    [/1-/, "2-"],
    [/demo/, "demo-large"],
  ])("are not served with %s changed to %s", async (part, other) => {
    const { dom } = await visitor().send("/demo/car_pickup/1/1");
    const own = dom.querySelector("main img").getAttribute("src").replace("640", "320");
    expect((await visitor().send(own)).status).toBe(200);
    expect((await visitor().send(own.replace(part, other))).status).toBe(404);
  });

  test("of a list from before its category changed lead to the current one", async () => {
    const current = await firstPicture();
    const { status, headers } = await visitor().send(current.replace(/--\w+/, "--older"));
    expect([status, new URL(headers.location).pathname]).toEqual([307, current]);
  });
});
