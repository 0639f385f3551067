import { expect, inject, test } from "vitest";
import { apiAt, menuOf } from "../support/api";
import { Visitor } from "../support/visitor";

const server = inject("server");
const { openVenue } = apiAt(server);
const open = (path, headers = {}) => new Visitor(server.origin, headers).open(path);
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
  expect((await open("/demo-large/sitemap.xml")).html).toContain("/demo-large/car_pickup/1</loc>");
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
  expect((await open("/robots.txt", onDomain)).html).toContain(`Sitemap: ${ownDomain}/sitemap.xml`);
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
