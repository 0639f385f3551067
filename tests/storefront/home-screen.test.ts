import { decode } from "fast-png";
import sharp from "sharp";
import { expect, inject, test } from "vitest";
import { logoIcon } from "../../workers/storefront/icons/draw";
import { apiAt, cafeFile } from "../support/api";
import { Visitor } from "../support/visitor";

const server = inject("server");
const api = apiAt(server);

async function installed(path: string, headers = {}) {
  const visitor = new Visitor(server.origin, headers);
  const { dom } = await visitor.open(path);
  const linked = (rel: string) => dom.querySelector(`link[rel=${rel}]`).getAttribute("href");
  const manifest = JSON.parse((await visitor.send(linked("manifest"))).html);
  const icon = async (address: string) => {
    const { bytes, headers } = await visitor.send(address);
    const { format, width, height } = await sharp(bytes).metadata();
    const pixels = await sharp(bytes).raw().toBuffer();
    const at = (x: number, y: number) => [...pixels.subarray((y * width + x) * 3).subarray(0, 3)];
    return { kind: `${format} ${width}x${height}`, caching: headers["cache-control"], at };
  };
  return { manifest, linked, icon };
}

test.each([
  ["/demo", {}],
  ["/", { Host: "demo.localhost" }],
])("a venue at %s can be added to the home screen", async (home, headers) => {
  const { manifest, linked, icon } = await installed(home, headers);
  expect(manifest).toMatchObject({
    name: "Bayt Zaytoun",
    display: "standalone",
    id: home,
    start_url: home,
    scope: home,
    icons: [
      { sizes: "192x192", purpose: "any" },
      { sizes: "512x512", purpose: "any" },
      { sizes: "512x512", purpose: "maskable" },
    ],
  });
  const addresses = [
    linked("icon"),
    linked("apple-touch-icon"),
    ...manifest.icons.map(({ src }) => src),
  ];
  expect(await Promise.all(addresses.map(icon))).toMatchObject(
    [48, 180, 192, 512, 512].map((side) => ({
      kind: `png ${side}x${side}`,
      caching: expect.stringContaining("immutable"),
    })),
  );
});

test("a tall, clear logo stands whole on white, inside what a mask leaves", async () => {
  const logo = await sharp({ create: { width: 80, height: 180, channels: 4, background: "#000" } })
    .extend({ top: 10, bottom: 10, left: 10, right: 10, background: "#0000" })
    .png()
    .toBuffer();
  await api.operate("venues", {
    venue: { ...cafeFile("tall-logo"), logo: "logo.png" },
    pictures: { "logo.png": (await api.uploadPicture(logo)).body.name },
  });
  const { manifest, icon } = await installed("/tall-logo");
  const { at } = await icon(manifest.icons[2].src);
  const isDark = (x: number, y: number) => at(x, y).every((value) => value < 20);
  expect([isDark(256, 130), isDark(256, 382), isDark(256, 95), isDark(170, 256)]).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(at(0, 0)).toEqual([255, 255, 255]);
});

test("a venue with no logo has an icon in its own colour, which no other venue's domain serves", async () => {
  const venue = await api.openVenue({ theme: { primary: "#005500" } });
  const { linked, icon } = await installed(venue.menu);
  const { at } = await icon(linked("icon"));
  expect([at(0, 0), at(24, 24)]).toEqual([
    [0, 0x55, 0],
    [255, 255, 255],
  ]);
  const elsewhere = new Visitor(server.origin, { Host: "demo.localhost" });
  expect((await elsewhere.send(linked("icon"))).status).toBe(404);
});

test.each([
  ["colour", (picture) => picture.png({ adaptiveFiltering: true })],
  ["grey", (picture) => picture.toColourspace("b-w").png({ adaptiveFiltering: true })],
  ["a palette", (picture) => picture.png({ palette: true })],
])("a half-clear logo in %s is read as sharp reads it, and laid on white", async (_, encoded) => {
  const file = await encoded(
    sharp("demo/demo/pictures/logo.webp").resize(64).ensureAlpha(0.5),
  ).toBuffer();
  const drawn = await sharp(logoIcon(decode(file), 64))
    .raw()
    .toBuffer();
  const read = await sharp(file).ensureAlpha().raw().toBuffer();
  const onWhite = read
    .map((value, at) => Math.round(255 + (value - 255) * (read[at - (at % 4) + 3] / 255)))
    .filter((_, at) => at % 4 < 3);
  expect(drawn.equals(onWhite)).toBe(true);
});
