import { beforeAll, describe, expect, inject, test } from "vitest";
import { apiAt, cafeFile, menuOf, TEA } from "../support/api";
import { customersAt } from "../support/customers";
import { circleOf, KB, manyOf, pngOfPixels, postPadded } from "../support/oversized";
import { Visitor } from "../support/visitor";

// Each limit, at its last allowed value. The cart's and the orders' own tests go one past theirs.

const server = inject("server");
const { call, operate, openVenue, uploadPicture } = apiAt(server);
const { teaOrder } = customersAt(server);
const JSON_BODY = { "Content-Type": "application/json" };
/** One character, of two UTF-16 units and four bytes. */
const CUP = "🍵";

let venue: Awaited<ReturnType<typeof openVenue>>;
beforeAll(async () => {
  venue = await openVenue();
});

test("a cart at every one of its limits can be ordered", async () => {
  const guest = new Visitor(server.origin);
  const edits = manyOf(100, (index) => {
    const note = index === 0 ? CUP.repeat(140) : `Cup ${index}`;
    return ["edit", String(new URLSearchParams({ add: TEA, count: 1000, note }))];
  });
  await guest.send(`${venue.menu}/cart/edits`, new URLSearchParams(edits));
  const form = await guest.checkoutForm(venue.menu, { note: CUP.repeat(500) });
  const { text } = await guest.open(`${venue.menu}/checkout`, form);
  expect(text).toMatch(/Order #\d.* (🍵){140} .*Cup 99.*Total KD 50,000\.000.* (🍵){500}( |$)/u);
});

test.each(["comment", "notes"])("the API takes 500 characters in %s, and not 501", async (name) => {
  const send = (length) => call("webapp/order", teaOrder(venue, 1, { [name]: CUP.repeat(length) }));
  expect((await send(500)).body.order[name]).toBe(CUP.repeat(500));
  expect((await send(501)).body.message).toContain("At most 500 characters");
});

describe.each([
  ["with its length", false],
  ["in chunks", true],
])("a body that is sent %s", (_name, isChunked) => {
  async function expectLimit(url, start, headers, status) {
    const post = (size) => postPadded(url, { start, size, isChunked, headers });
    expect((await post(64 * KB)).status).toBe(status);
    expect(await post(64 * KB + 1)).toMatchObject({
      status: 413,
      text: expect.stringContaining("64 KB"),
    });
  }

  test("to the storefront may have 64 KB", () => {
    const headers = { "Content-Type": "application/x-www-form-urlencoded" };
    return expectLimit(server.origin + venue.menu, `add=${TEA}&padding=`, headers, 303);
  });

  test("to the API may have 64 KB", () =>
    expectLimit(`${server.api}/webapp/order`, JSON.stringify(teaOrder(venue)), JSON_BODY, 200));
});

test("every call that takes a body without a key has a limit", async () => {
  const { paths } = (await call("openapi.json")).body;
  const open = Object.keys(paths).filter((path) => paths[path].post && !/^.operator/.test(path));
  expect(open.length).toBeGreaterThan(20);
  for (const path of open) {
    const size = (path.startsWith("/webhooks") ? 256 : 64) * KB + 1;
    const body = { start: "{}", size, isChunked: true, headers: JSON_BODY };
    const { status } = await postPadded(server.api + path.replace(/{\w+}/g, "1"), body);
    expect(status, path).toBe(413);
  }
});

const withShape = (shape) => ({
  branches: [
    {
      ...cafeFile("limits").branches[0],
      zones: [{ name: "Near", areas: [{ name: "Town", shape }] }],
    },
  ],
});

test.each([
  [5000, "items", (count) => menuOf(manyOf(count, (name) => ({ name, price: 1 })))],
  [50_000, "points", (count) => withShape(circleOf(count))],
])("the API takes %i %s, and no more", async (limit, noun, settings) => {
  const check = (count) =>
    operate("venues", { venue: { ...cafeFile("limits"), ...settings(count) }, dry_run: true });
  expect((await check(limit)).status).toBe(200);
  expect((await check(limit + 1)).body.message).toContain(`at most ${limit} ${noun}`);
});

test("a picture is refused for its pixels only past 100 megapixels", async () => {
  const codeFor = async (height) => (await uploadPicture(pngOfPixels(10_000, height))).body.code;
  // These are headers alone, so the one within the limit goes on to be found damaged.
  expect([await codeFor(10_000), await codeFor(10_001)]).toEqual([
    "picture_unreadable",
    "too_many_pixels",
  ]);
});
