import { expect, inject, test } from "vitest";
import { Visitor } from "../support/visitor";

const visitor = () => new Visitor(inject("server").origin);
const firstPicture = async () =>
  (await visitor().send("/demo/car_pickup")).dom.querySelector("#item-1 img").getAttribute("src");

test("pictures are webp at the width asked for, and never expire", async () => {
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
