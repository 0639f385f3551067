import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { pictureStem } from "~/domain/picture";
import { serveImage } from "../../workers/storefront/images/route";
import { PLACE, photoOf } from "../support/photos";

const WEBP = readFileSync("demo/demo/pictures/logo.webp");

/** A venue's logo, from an API that answers with these bytes, through an Images binding that is past its quota. */
async function logoOf(bytes: Uint8Array | string) {
  const source = "https://v5.example/logo";
  const publicApi = {
    venue: async () => ({ logo: source }),
    picture: async () => new Response(bytes),
  };
  const pastQuota = vi.fn(() => {
    throw new Error(
      "ERROR 9422: The transformation request is rejected because the usage limit was reached",
    );
  });
  vi.spyOn(console, "warn").mockImplementation(() => undefined);
  const url = new URL(`${pictureStem("cafe", "logo", source)}/320.webp`, "https://shop.example");
  const { status, headers, body } = await serveImage(
    url,
    { publicApi },
    {},
    { info: pastQuota, input: pastQuota },
  );
  const sent = Buffer.from(await new Response(body).arrayBuffer());
  return {
    status,
    type: headers.get("Content-Type"),
    caching: headers.get("Cache-Control"),
    sent,
    reachedResizer: pastQuota.mock.calls.length > 0,
  };
}

test("when resizing fails the original is served, and is not kept for good", async () => {
  expect(await logoOf(WEBP)).toEqual({
    status: 200,
    type: "image/webp",
    caching: "public, max-age=3600",
    sent: WEBP,
    reachedResizer: true,
  });
  expect((await logoOf(Buffer.from("89504e470d0a1a0a", "hex"))).type).toBe("image/png");
});

test("when resizing fails a photo is served without where it was taken", async () => {
  const { status, sent } = await logoOf(await photoOf());
  expect([status, sent.includes(PLACE)]).toEqual([200, false]);
});

test.each([
  ['<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>', 502, null],
  ["<!DOCTYPE html><p>Not found", 502, null],
  ["II*\0 a TIFF", 502, null],
  ["GIF89a a picture", 200, "image/gif"],
  ["\0\0\0 ftypavif a picture", 200, "image/avif"],
])("another API's %j never reaches the resizer", async (bytes, status, type) => {
  expect(await logoOf(bytes)).toMatchObject({ status, type, reachedResizer: false });
});
