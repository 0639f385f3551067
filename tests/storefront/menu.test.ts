import { describe, expect, inject, test } from "vitest";
import { apiAt, COFFEE, cafeItems, menuOf, TEA } from "../support/api";
import { Visitor } from "../support/visitor";

const server = inject("server");
const { openVenue, call } = apiAt(server);
const open = (path, headers = {}) => new Visitor(server.origin, headers).open(path);
const namesAt = async (path) =>
  (await open(path)).dom.querySelectorAll(".cards h3").map(({ text }) => text);
const [tea, coffee, cake] = cafeItems();

test.each([
  ["from", "From KD 1.000"],
  ["options", "Small KD 1.000 | Large KD 1.500"],
  ["on_selection", "Price on selection"],
  ["range", "KD 1.000 – KD 1.500"],
])("price display %s reads “%s”", async (price_display, expected) => {
  const { dom } = await open((await openVenue({ price_display })).menu);
  const prices = dom
    .querySelectorAll(`#item-${COFFEE} .price`)
    .map(({ text }) => text.replace(/\s/g, " "));
  expect(prices.join(" | ")).toBe(expected);
});

test("a discounted price has the old one struck through, and a weight has its unit", async () => {
  const item = { name: "Dates", price: 2, unit: "250 g", preparation_minutes: 120 };
  const { menu } = await openVenue({
    ...menuOf([item]),
    discounts: [{ percent: 25, category: "Counter" }],
  });
  expect((await open(menu)).dom.querySelector(".price").innerHTML).toMatch(
    /1\.500.*250 g.*<s>.*2\.000/,
  );
  expect((await open(`${menu}/1/1`)).text).toMatch(/Preparation ?2 hours.*in units of 250 g/);
});

test("hidden prices are nowhere in the menu or an item's page, and nothing adds directly", async () => {
  const { menu } = await openVenue({
    hide_price: true,
    ...menuOf([{ name: "Caviar", price: 987.654 }]),
  });
  for (const path of [menu, `${menu}/1/1`, `${menu}/1/1/sheet`, `${menu}/search?q=cav`]) {
    const { html } = await open(path);
    expect([html.includes("Caviar"), /987\.?654/.test(html), html.includes('name="add"')]).toEqual([
      true,
      false,
      false,
    ]);
  }
});

test("with the cart off, the menu is only for browsing", async () => {
  const { menu } = await openVenue({ cart: false });
  expect((await open(menu)).dom.querySelectorAll(".stepper, .cart-bar")).toEqual([]);
  const item = await open(`${menu}/1/${COFFEE}`);
  expect([item.text, item.dom.querySelector("main form")]).toEqual([
    expect.stringContaining("Large KD 1.500"),
    null,
  ]);
  const guest = new Visitor(server.origin);
  expect([(await guest.open(`${menu}/cart`, { add: TEA })).path, guest.cookies.size]).toEqual([
    menu,
    0,
  ]);
});

test("each branch shows its own items, and a sold-out item's page says so", async () => {
  const venue = await openVenue();
  const other = `${venue.id}-2`;
  const branches = [venue.id, other].map((id) => ({ id, name: id, hours: "always" }));
  await venue.republish({
    branches,
    ...menuOf([{ ...tea, branches: [other] }, { ...coffee, sold_out: [other] }, cake]),
  });
  expect([await namesAt(venue.menu), await namesAt(`/${other}/car_pickup`)]).toEqual([
    ["Coffee", "Cake"],
    ["Tea", "Cake"],
  ]);
  const page = await open(`/${other}/car_pickup/1/${COFFEE}`);
  expect([page.text, page.dom.querySelector("main form")]).toEqual([
    expect.stringContaining("not available right now"),
    null,
  ]);
});

test("theme_id picks another of the venue's themes, for this visitor alone", async () => {
  const { menu } = await openVenue({
    themes: { 2: { primary: "#003366", dark_mode: "on", layout: "grid" } },
  });
  const lookOf = ({ dom }) => [
    /--light-brand:(#\w+)/.exec(dom.querySelector("html").getAttribute("style"))[1],
    dom.querySelector("#dark-styles").getAttribute("media"),
    dom.querySelector(".menu-list").classNames,
  ];
  const guest = new Visitor(server.origin);
  await guest.send(`${menu}?theme_id=2`);
  expect(lookOf(await guest.send(menu))).toEqual(["#003366", "screen", "menu-list layout-grid"]);
  expect(lookOf(await open(menu))).toEqual([
    "#6d557c",
    "screen and (prefers-color-scheme: dark)",
    "menu-list layout-list",
  ]);
});

test("adding from a smart category comes back to it, and both cards show the count", async () => {
  const { menu } = await openVenue({ smart_categories: [{ name: "Loved", items: ["Tea"] }] });
  const guest = new Visitor(server.origin);
  expect((await guest.send(menu, { add: TEA, anchor: "category-smart-1" })).headers.location).toBe(
    `${menu}#category-smart-1`,
  );
  const { dom } = await guest.send(menu);
  expect([
    dom.querySelectorAll(".cards .stepper b").length,
    dom.querySelectorAll(`#item-${TEA}`).length,
  ]).toEqual([2, 1]);
});

describe("filters and search", () => {
  const dishes = {
    modifiers: {
      milk: { name: "Milk", min: 1, options: [{ name: "Whole", allergens: ["milk"] }] },
    },
    ...menuOf([
      {
        name: { en: "Salad", ar: "سلطة" },
        price: 1,
        allergens: [],
        diets: ["vegan"],
        tags: ["New"],
        description: "With soup",
      },
      {
        name: "Cheese pie",
        price: 1,
        allergens: ["milk", "gluten"],
        diets: ["vegetarian"],
        ingredients: ["Halloumi"],
      },
      { name: "Soup", price: 1, diets: ["vegan"] },
      { name: "Latte", price: 1, allergens: [], modifiers: ["milk"] },
      { name: "Old soup", price: 1, sold_out: true },
    ]),
  };

  test.each([
    ["?without=milk", ["Salad"]],
    ["?without=nuts", ["Salad", "Cheese pie", "Latte"]],
    ["?diet=vegetarian", ["Salad", "Cheese pie", "Soup"]],
    ["?diet=vegan&without=nuts&without=gluten", ["Salad"]],
    ["?diet=kosher", []],
    ["/search?q=SOUP", ["Soup", "Salad"]],
    ["/search?q=soup&without=milk", ["Salad"]],
    [`/search?q=${encodeURIComponent("سلطه")}`, ["Salad"]],
    ["/search?q=halloumi", ["Cheese pie"]],
    ["/search?q=%25", []],
    [`/search?q=${"a".repeat(101)}`, []],
  ])("%s shows %j", async (query, expected) => {
    expect(await namesAt((await openVenue(dishes)).menu + query)).toEqual(expected);
  });

  test("a filter holds across pages, hides an unsuitable banner, and ends when it is cleared", async () => {
    const banners = [{ name: "Pie day", item: "Cheese pie" }];
    const { menu } = await openVenue({
      ...dishes,
      banners,
      smart_categories: [{ name: "Rich", items: ["Cheese pie"] }],
    });
    const guest = new Visitor(server.origin);
    await guest.send(`${menu}?without=milk`);
    for (const path of [menu, `${menu}/1`, `${menu}/smart-1`, `${menu}/search?q=a`]) {
      const { text, html } = await guest.open(path);
      expect([text.includes("Salad"), /Cheese pie|Pie day/.test(html)], path).toEqual([
        true,
        false,
      ]);
    }
    expect((await open(menu)).text).toContain("Cheese pie");
    await guest.send(`${menu}?filter=`);
    expect((await guest.send(menu)).text).toContain("Cheese pie");
  });

  test("a dish is left out if its required choices cannot all avoid the allergens", async () => {
    const options = [
      { name: "Rice" },
      { name: "Satay", allergens: ["peanuts"] },
      { name: "Egg", allergens: ["eggs"] },
    ];
    const bowl = { name: "Bowl", price: 1, allergens: [], modifiers: ["sides"] };
    const { menu } = await openVenue({
      modifiers: { sides: { name: "Sides", min: 2, options } },
      ...menuOf([bowl]),
    });
    expect([
      await namesAt(`${menu}?without=peanuts`),
      await namesAt(`${menu}?without=peanuts&without=eggs`),
    ]).toEqual([["Bowl"], []]);
  });

  test("an item's page tells no allergens from no information", async () => {
    const { menu } = await openVenue(dishes);
    expect((await open(`${menu}/1/1`)).text).toMatch(/New Vegan.*None declared/);
    expect((await open(`${menu}/1/2`)).text).toMatch(/Halloumi.*Milk, Gluten/);
    expect((await open(`${menu}/1/3`)).text).toContain("Not stated");
  });
});

test("banners follow their dates", async () => {
  const banners = [{ name: "Always" }, { name: "Eid", from: "2099-03-01", to: "2099-03-03" }];
  const { branchId } = await openVenue({ banners });
  const titlesOn = async (date) =>
    (await call(`webapp/banners/${branchId}?date=${date}`)).body.banners?.map(({ title }) => title);
  expect([
    await titlesOn("03-03-2099"),
    await titlesOn("04-03-2099"),
    await titlesOn("31-02-2099"),
  ]).toEqual([["Always", "Eid"], ["Always"], undefined]);
});

describe("for search engines and sharing", () => {
  const ownDomain = `http://demo.localhost:${new URL(server.origin).port}`;

  test("a page is canonical on the venue's own domain, under one name, with Open Graph", async () => {
    const { dom } = await open("/DEMO/pickup/2/1?utm_source=x");
    const og = (name) => dom.querySelector(`[property="og:${name}"]`).getAttribute("content");
    expect(dom.querySelector("[rel=canonical]").getAttribute("href")).toBe(
      `${ownDomain}/demo/car_pickup/1/1`,
    );
    expect([og("title"), og("image")]).toEqual([
      "Hummus | Bayt Zaytoun",
      expect.stringContaining(`${ownDomain}/images/demo/1-`),
    ]);
    expect((await open("/demo/car_pickup/cart")).html).toContain('name="robots" content="noindex"');
  });

  test("the menu has Restaurant and Menu data, in which text stays text", async () => {
    const name = "</script><!--";
    const { dom } = await open((await openVenue(menuOf([{ name, price: 0.5 }]))).menu);
    expect(JSON.parse(dom.querySelector("#structured-data").rawText)).toMatchObject({
      "@type": "Restaurant",
      hasMenu: {
        "@type": "Menu",
        hasMenuSection: [
          { hasMenuItem: [{ name, offers: [{ price: "0.500", priceCurrency: "KWD" }] }] },
        ],
      },
    });
  });

  test("a long menu leaves its items' data to its categories' own pages", async () => {
    const sectionsAt = async (path) =>
      JSON.parse((await open(path)).dom.querySelector("#structured-data").rawText).hasMenu
        .hasMenuSection;
    expect(await sectionsAt("/demo-large/car_pickup")).toBeUndefined();
    expect((await sectionsAt("/demo-large/car_pickup/1"))[0].hasMenuItem).toHaveLength(10);
    expect((await open("/demo-large/sitemap.xml")).html).toContain(
      "/demo-large/car_pickup/1</loc>",
    );
  });

  test("a venue with one type has its home in its sitemap only if that is a page", async () => {
    const homes = [];
    for (const reservations of [undefined, { of: ["service"] }]) {
      const { id } = await openVenue({ selling: { car_pickup: {} }, reservations });
      homes.push((await open(`/${id}/sitemap.xml`)).html.includes(`/${id}</loc>`));
    }
    expect(homes).toEqual([false, true]);
  });

  test("robots leads to a sitemap, and each venue has a manifest", async () => {
    const onDomain = { Host: new URL(ownDomain).host };
    expect((await open("/robots.txt", onDomain)).html).toContain(
      `Sitemap: ${ownDomain}/sitemap.xml`,
    );
    expect((await open("/sitemap.xml", onDomain)).html).toContain(
      `<loc>${ownDomain}/demo/car_pickup/1/1</loc>`,
    );
    expect((await open("/sitemap.xml")).html).toContain("/demo-tokyo/sitemap.xml</loc>");
    const manifest = (await open("/demo")).dom.querySelector("[rel=manifest]").getAttribute("href");
    expect(JSON.parse((await open(manifest)).html)).toMatchObject({
      name: "Bayt Zaytoun",
      start_url: "/demo",
    });
  });
});
