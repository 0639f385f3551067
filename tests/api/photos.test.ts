import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { stringify } from "yaml";
import { changesOf } from "../../cli/venues/changes";
import { findPublished, publishDraft } from "../../cli/venues/publish";
import { readVenueFolder } from "../../cli/venues/read-folder";
import { apiAt, cafeFile } from "../support/api";
import { runSufra } from "../support/command";
import { folderWith } from "../support/folders";
import { MB, pngOfPixels } from "../support/oversized";
import { HEIC, lookOf, noiseOf, PLACE, photoOf } from "../support/photos";

const server = inject("server");
const api = apiAt(server);

async function served(photo: Uint8Array) {
  const { body } = await api.uploadPicture(photo);
  return Buffer.from(await (await fetch(`${server.api}/pictures/${body.name}`)).arrayBuffer());
}

test.each([
  ["jpeg", 1, 64, "top left"],
  ["jpeg", 2, 64, "top right"],
  ["jpeg", 3, 64, "bottom right"],
  ["jpeg", 4, 64, "bottom left"],
  ["jpeg", 5, 32, "top left"],
  ["jpeg", 6, 32, "top right"],
  ["jpeg", 7, 32, "bottom right"],
  ["jpeg", 8, 32, "bottom left"],
  ["png", 6, 32, "top right"],
  ["webp", 6, 32, "top right"],
])(
  "a %s of orientation %i is stored upright, without its place",
  async (format, orientation, width, black) => {
    const picture = await served(await photoOf({ format, orientation }));
    expect(await lookOf(picture)).toMatchObject({ width, black });
    expect(picture.includes(PLACE)).toBe(false);
  },
);

test("a photo of 25 MB is scaled down", async () => {
  const photo = await photoOf({ width: 4000, height: 3000, orientation: 6 });
  const picture = await served(Buffer.concat([photo], 25 * MB));
  expect(await lookOf(picture)).toEqual({ width: 1536, height: 2048, black: "top right" });
});

test("a PNG that is still too heavy to serve is scaled down further", async () => {
  expect(await lookOf(await served(await noiseOf(1500, 1500)))).toMatchObject({ width: 1024 });
});

test("a file that cannot be a picture is refused with a code for the reason", async () => {
  const cutShort = (await photoOf({ width: 3000, height: 2000 })).subarray(0, 9000);
  const files = [HEIC, Buffer.from("%PDF-1.7"), cutShort, pngOfPixels(20_000, 20_000)];
  const answers = await Promise.all(files.map(api.uploadPicture));
  expect(answers.map(({ status, body }) => `${status} ${body.code}`)).toEqual([
    "422 picture_heic",
    "422 picture_unreadable",
    "422 picture_unreadable",
    "413 too_many_pixels",
  ]);
  expect(answers[0].body.message).toContain("Save it as JPEG");
});

test("a folder of photos, and its export, import again with no change and no upload", async () => {
  const id = "photo-cafe";
  const shop = { url: new URL(server.api), key: server.key };
  const read = (folder: string) =>
    readVenueFolder(folder, { findPublished: (venue) => findPublished(shop, venue) });
  const photo = await photoOf({ width: 3000, height: 2000, orientation: 6 });
  const folder = folderWith({
    "venue.yaml": stringify({ ...cafeFile(id), logo: "IMG_1.JPG", cover: "IMG_2.JPG" }),
    "IMG_1.JPG": photo,
    "IMG_2.JPG": Buffer.concat([photo], 24 * MB),
  });
  await publishDraft(shop, await read(folder));
  await runSufra(folder, ["export", id, "--remote", server.api], { SUFRA_KEY: server.key });
  for (const file of ["img-1.jpeg", "img-2.jpeg"])
    expect(await lookOf(readFileSync(join(folder, id, "pictures", file)))).toMatchObject({
      height: 2048,
    });
  for (const again of [await read(folder), await read(join(folder, id))]) {
    expect(changesOf(again)).toEqual([]);
    expect([...again.pictures.values()].filter(({ load }) => load)).toEqual([]);
  }
});
