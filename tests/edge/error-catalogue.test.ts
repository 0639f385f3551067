import { build } from "esbuild";
import { expect, test, vi } from "vitest";
import { lookUpIn } from "~/domain/messages";
import { translatorFor } from "~/edge/language/translator.server";
import { resize } from "../../workers/storefront/images/resize";

// A start-up failure needs a browser, and is in tests/browser/releases.spec.ts.

vi.mock("../../locales/ar.json?raw", () => ({ default: "{ damaged" }));

test("a picture whose size cannot be read counts as zero wide, and is served at the width asked for", async () => {
  const images = {
    info: () => Promise.reject(new Error("No metadata")),
    input: () => ({
      transform: ({ width }) => ({
        output: async () => ({ response: () => new Response(String(width)) }),
      }),
    }),
  };
  expect(
    await (
      await resize(images, new Blob(["picture"]), { width: 640, format: "image/webp" })
    ).text(),
  ).toBe("640");
});

test("a missing translation shows its key", async () => {
  const { t, messages } = await translatorFor("en");
  expect([
    t("cart.unwritten"),
    lookUpIn(JSON.parse(messages(["cart.unwritten"])), "en")("cart.unwritten"),
  ]).toEqual(["cart.unwritten", "cart.unwritten"]);
});

test("a language file that fails to load is logged, and English shows", async () => {
  const log = vi.spyOn(console, "error");
  const { t, messages } = await translatorFor("ar");
  expect([t("cart.title"), JSON.parse(messages(["cart.title"])).cart.title]).toEqual([
    "Your cart",
    "Your cart",
  ]);
  expect(log).toHaveBeenCalledWith(
    expect.stringContaining('"Failed locale loading","language":"ar"'),
  );
});

test("an unknown guard fails the build", async () => {
  const contents = 'export { requireVenue, requireMoonlight } from "./app/shop/guards.server";';
  const bundling = build({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    packages: "external",
    write: false,
    logLevel: "silent",
  });
  await expect(bundling).rejects.toMatchObject({
    errors: [{ text: expect.stringMatching(/No matching export.*requireMoonlight/) }],
  });
});
