import { expect, inject, test } from "vitest";
import { addSecurityHeaders, contentPolicy } from "../../workers/storefront/security-headers";
import { apiAt, TEA } from "../support/api";
import { openTracked } from "../support/tracking";
import { type Page, Visitor } from "../support/visitor";

const server = inject("server");

function sources({ headers }: Pick<Page, "headers">, directive: string) {
  const policy = String(headers["content-security-policy"])
    .split("; ")
    .map((each) => each.split(" "));
  return policy.find(([name]) => name === directive)?.slice(1);
}

function expectOnlyOwnScripts(page: Page) {
  const [self, nonce, ...others] = sources(page, "script-src");
  expect([self, nonce, others]).toEqual([
    "'self'",
    expect.stringMatching(/^'nonce-[\w-]{22}'$/),
    [],
  ]);
  const scripts = page.html.match(/<script(?![^>]*ld\+json)[^>]*>/g);
  expect(scripts.filter((tag) => !tag.includes(`nonce="${nonce.slice(7, -1)}"`))).toEqual([]);
  return nonce;
}

test("each script has its page's nonce, whether the page is streamed, kept, personal or an error", async () => {
  const { menu } = await apiAt(server).openVenue({ banners: [{ name: "Streamed" }] });
  const guest = new Visitor(server.origin);
  const [fresh, kept] = [await guest.send(menu), await guest.send(menu)];
  expect(kept.headers["cache-status"]).toBe("sufra; hit");
  expectOnlyOwnScripts(kept);
  await guest.send(menu, { add: TEA });
  const others = await Promise.all(
    [menu, menu, `${menu}/999`, "/desk/open"].map((path) => guest.send(path)),
  );
  expect(new Set([fresh, ...others].map(expectOnlyOwnScripts)).size).toBe(5);
});

test("every kind of answer has the usual headers", async () => {
  const guest = new Visitor(server.origin);
  const page = await guest.send("/demo/car_pickup");
  const refused = await guest.send(
    "/demo/car_pickup",
    { add: 1 },
    { Origin: "http://other.localhost" },
  );
  const picture = page.dom.querySelector("main img").getAttribute("src");
  for (const path of [
    "/demo/",
    "/demo/car_pickup.data",
    picture,
    picture,
    "/robots.txt",
    "/favicon.svg",
  ])
    expect((await guest.send(path)).headers["x-content-type-options"], path).toBe("nosniff");
  for (const each of [page, refused]) {
    expect(each.headers).toMatchObject({
      "x-content-type-options": "nosniff",
      "x-frame-options": "SAMEORIGIN",
      "referrer-policy": "strict-origin-when-cross-origin",
      "permissions-policy": expect.stringContaining("camera=()"),
    });
    expect([sources(each, "frame-ancestors"), sources(each, "base-uri")]).toEqual([
      ["'self'"],
      ["'none'"],
    ]);
  }
});

test("HTTPS is made to last only where it is in use", () => {
  const lasts = [true, false].map((isSecure) => {
    const headers = new Headers();
    addSecurityHeaders(headers, isSecure);
    return headers.get("Strict-Transport-Security");
  });
  expect(lasts).toEqual(["max-age=31536000", null]);
});

test("a venue's trackers are let in by host, and Tag Manager only on its own domain", async () => {
  const { menu, domain } = await openTracked(server);
  const scriptsAt = async (headers = {}) =>
    sources(await new Visitor(server.origin, headers).send(menu), "script-src");
  const [onPlatform, onDomain] = [await scriptsAt(), await scriptsAt({ Host: domain })];
  expect(onPlatform).toContain("https://connect.facebook.net");
  expect([onPlatform.includes("https:"), onDomain.includes("https:")]).toEqual([false, true]);
  expect(onDomain.join()).not.toContain("unsafe");
});

test.each([
  ["https://tiles.example.com:8443/{z}/{x}/{y}.png?key=1", "https://tiles.example.com:8443"],
  ["https://{s}.tiles.example.com/{z}/{x}/{y}.png", "https://*.tiles.example.com"],
  ["https://maps-{s}.example.com/{z}/{x}/{y}.png", "https://*.example.com"],
])("tiles at %s are let in as %s", (url, source) => {
  const policy = contentPolicy({ nonce: "n", trackers: new Set(), tiles: { url } });
  expect(sources({ headers: { "content-security-policy": policy } }, "img-src")).toEqual([
    "'self'",
    "data:",
    source,
  ]);
});
