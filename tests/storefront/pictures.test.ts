import sharp from "sharp";
import { expect, inject, test } from "vitest";
import { Visitor } from "../support/visitor";

const visitor = () => new Visitor(inject("server").origin);
const firstPicture = async () =>
  (await visitor().send("/demo/car_pickup")).dom.querySelector("#item-1 img").getAttribute("src");

const pictureAt = async (address: string, Accept = "*/*") => {
  const response = await fetch(inject("server").origin + address, { headers: { Accept } });
  const { width } = await sharp(await response.arrayBuffer()).metadata();
  return { width, ...Object.fromEntries(response.headers) };
};

test("pictures are webp at the width asked for, and never expire", async () => {
  const address = (await firstPicture()).replace(/200$/, "320.webp");
  expect(await pictureAt(address, "image/avif,*/*")).toMatchObject({
    width: 320,
    "content-type": "image/webp",
    "cache-control": expect.stringContaining("immutable"),
  });
});

test("a thumbnail is AVIF for a browser that reads it, and webp for the next that does not", async () => {
  const address = await firstPicture();
  for (const [accepted, type] of [
    ["image/avif,image/webp,*/*;q=0.8", "image/avif"],
    ["image/webp,image/png,*/*;q=0.5", "image/webp"],
    ["image/avif,image/webp,*/*;q=0.8", "image/avif"],
  ])
    expect(await pictureAt(address, accepted)).toMatchObject({
      width: 200,
      "content-type": type,
      vary: "Accept",
    });
});

test("a wide picture's thumbnail is wider, so that its square is as sharp", async () => {
  const { dom } = await visitor().send("/demo");
  const cover = dom.querySelector(".hero-cover").getAttribute("src");
  expect((await pictureAt(cover.replace("640.webp", "200"))).width).toBe(400);
});

test.each([
  [/320/, "321"],
  [/1-/, "2-"],
  [/demo/, "demo-large"],
])("a picture is not served with %s changed to %s", async (part, other) => {
  const { dom } = await visitor().send("/demo/car_pickup/1/1");
  const own = dom.querySelector("main img").getAttribute("src").replace("640", "320");
  expect((await visitor().send(own)).status).toBe(200);
  expect((await visitor().send(own.replace(part, other))).status).toBe(404);
});

test("a list's picture from before its category changed leads to the current one", async () => {
  const current = await firstPicture();
  const { status, headers } = await visitor().send(current.replace(/--\w+/, "--older"));
  expect([status, new URL(headers.location).pathname]).toEqual([307, current]);
});
