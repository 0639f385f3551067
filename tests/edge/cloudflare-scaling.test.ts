import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { createRouter } from "../../workers/api/http/router";
import { pictureRoutes } from "../../workers/api/pictures/routes";
import { storePicture } from "../../workers/api/pictures/store";
import { MB } from "../support/oversized";
import { PLACE, photoOf } from "../support/photos";

const { transform, output } = vi.hoisted(() => ({ transform: vi.fn(), output: vi.fn() }));
vi.mock("cloudflare:workers", () => ({ env: { IMAGES: { input: () => ({ transform }) } } }));
transform.mockReturnValue({ output });
vi.spyOn(console, "warn").mockImplementation(() => undefined);

const turned = await photoOf({ orientation: 6 });
const padded = (size: number) => Buffer.concat([turned], size);
const failWith = (code: number) => output.mockRejectedValue(Object.assign(new Error(), { code }));

async function stored(bytes: Uint8Array) {
  const put = vi.fn();
  await storePicture({ put }, bytes);
  return Buffer.from(put.mock.calls[0][1]);
}

test("Images is asked to scale a photo down, and its answer is cleaned too", async () => {
  const answer = await photoOf();
  output.mockResolvedValue({ response: () => new Response(answer) });
  expect((await stored(turned)).includes(PLACE)).toBe(false);
  expect(transform).toHaveBeenLastCalledWith({ width: 2048, height: 2048, fit: "scale-down" });
});

test("a picture that is fit to serve does not go through Images", async () => {
  failWith(9412);
  const logo = readFileSync("demo/demo/pictures/logo.webp");
  expect(logo.equals(await stored(logo))).toBe(true);
});

test("past the quota, a light photo is stored without its place, and a heavy one is refused", async () => {
  failWith(9422);
  expect((await stored(turned)).includes(PLACE)).toBe(false);
  await expect(stored(padded(6 * MB))).rejects.toMatchObject({ code: "scaler_down" });
});

test("what Images cannot take is refused with the reason", async () => {
  failWith(9412);
  await expect(stored(turned)).rejects.toMatchObject({ code: "picture_unreadable" });
  await expect(stored(padded(21 * MB))).rejects.toMatchObject({
    code: "too_large",
    details: { limit: 20 * MB },
  });
});

test("a photo that was stored with its place is served without it", async () => {
  const picture = Object.assign(new Blob([turned]), { writeHttpMetadata: () => undefined });
  const api = createRouter()
    .use((context, next) => {
      context.set("services", { files: { get: async () => picture } });
      return next();
    })
    .route("/", pictureRoutes);
  const response = await api.request(`/pictures/${"0".repeat(32)}.jpeg`);
  expect([response.status, (await response.text()).includes(PLACE)]).toEqual([200, false]);
});
