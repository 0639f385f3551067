import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { z } from "zod";
import { WAYS } from "~/domain/selling-type";
import { CookieJar } from "~/edge/cookies/jar.server";
import { seal } from "~/edge/cookies/seal.server";
import { chosenThemeId } from "~/edge/theme-choice.server";
import { CART_COOKIE } from "~/features/cart/cookie.server";
import { headerOf, sentBy } from "../support/cookie-headers";
import {
  damaged,
  damageTo,
  oddText,
  oddValue,
  runs,
  spliced,
  splicesOf,
} from "../support/properties";

// Most cookies are private to their modules, so each is noted as it is defined.
const defined = vi.hoisted(() => []);
vi.mock("~/edge/cookies/schema-cookie.server", async (original) => {
  const { schemaCookie } = await original();
  return {
    schemaCookie(schema, settings) {
      const cookie = schemaCookie(schema, settings);
      defined.push({ cookie, schema });
      return cookie;
    },
  };
});
for (const [path, load] of Object.entries(import.meta.glob("../../app/**/*.server.ts")))
  if (/= (schemaCookie|new ListCookie)/.test(readFileSync(new URL(path, import.meta.url), "utf8")))
    await load();

const SECRETS = ["secret"];
const text = fc.oneof(oddText, fc.string({ unit: "grapheme" }));

function valuesOf(shape) {
  const { type, properties = {}, required = [], minimum = -1e6, maximum = 1e6 } = shape;
  if (shape.enum || "const" in shape) return fc.constantFrom(...(shape.enum ?? [shape.const]));
  if (shape.anyOf) return fc.oneof(...shape.anyOf.map(valuesOf));
  if (shape.prefixItems) return fc.tuple(...shape.prefixItems.map(valuesOf));
  if (type === "array") return fc.array(valuesOf(shape.items), { maxLength: 3 });
  if (type === "string") return shape.pattern ? fc.stringMatching(RegExp(shape.pattern)) : text;
  if (type === "boolean") return fc.boolean();
  if (type === "null") return fc.constant(null);
  if (type !== "object")
    return fc.integer({ min: Math.max(minimum, -1e9), max: Math.min(maximum, 1e9) });
  if (shape.propertyNames)
    return fc.dictionary(fc.nat().map(String), valuesOf(shape.additionalProperties));
  const fields = Object.entries(properties).map(([name, field]) => [name, valuesOf(field)]);
  return fc.record(Object.fromEntries(fields), { requiredKeys: required });
}

const id = fc.maxSafeNat();
const modifiers = fc.array(fc.record({ id, quantity: id }), { maxLength: 3 });
const line = fc.record({ itemId: id, labelId: id, count: id, modifiers, note: text });
const carts = fc.record({
  ...{ id: text, revision: id, lastEditId: text, businessId: id, branchId: id, note: text },
  sellingType: fc.constantFrom(...WAYS),
  lines: fc.array(line, { maxLength: 150, size: "max" }),
  tipPercent: fc.nat(1000).map((tenths) => tenths / 10),
  paymentType: fc.nat(7),
  useWallet: fc.boolean(),
});

const KINDS = [
  { cookie: CART_COOKIE, values: carts },
  ...defined.map(({ cookie, schema }) => ({
    cookie,
    values: valuesOf(z.toJSONSchema(schema, { unrepresentable: "any" }))
      .map((value) => schema.safeParse(value).data)
      .filter((value) => value !== undefined),
  })),
].map((kind) => [kind.cookie.name, kind]);

function sent(cookie, value) {
  const jar = new CookieJar(null, SECRETS, true);
  const fits = jar.write(cookie, value);
  const lines = sentBy(jar);
  return { fits, lines, header: headerOf(lines) };
}

const jarWith = (header) => new CookieJar(header, SECRETS, true);
const signed = (name, data) =>
  jarWith(`${name}=${seal(name, { version: 1, expiresAt: Date.now() + 60_000, data }, SECRETS)}`);

test("every cookie in the manual is tried here", () => {
  const listed = readFileSync("docs/architecture.md", "utf8").match(/(?<=^\| `)sufra_[a-z]+/gm);
  expect(KINDS.map(([name]) => name)).toEqual(expect.arrayContaining(listed));
});

test.each(KINDS)("%s comes back as it was, or is refused whole", (_name, { cookie, values }) => {
  const property = fc.property(values, (value) => {
    const { fits, lines, header } = sent(cookie, value);
    expect(jarWith(header).read(cookie)).toEqual(fits ? value : undefined);
    expect(lines.length).toBeLessThanOrEqual(fits ? cookie.parts : 0);
    for (const each of lines) expect(each.length).toBeLessThan(4096);
  });
  fc.assert(property, runs(15));
});

test.each(KINDS)("%s of another shape is absent, or can be kept", (name, { cookie, values }) => {
  const data = values.chain((value) => {
    const document = { data: cookie.pack(value) };
    return damageTo(document).map((changes) => damaged(document, changes).data ?? null);
  });
  const property = fc.property(data, (stored) => {
    const value = signed(name, stored).read(cookie);
    if (value !== undefined) expect(signed(name, cookie.pack(value)).read(cookie)).toEqual(value);
  });
  fc.assert(property, runs(15));
});

test("a theme is text, whatever its cookie holds", () => {
  const property = fc.property(oddValue, (data) => {
    const chosen = chosenThemeId(new URL("http://localhost"), signed("sufra_theme", data));
    expect(chosen).toBe(typeof data === "string" ? data : "");
  });
  fc.assert(property, runs(30));
});

test("a damaged Cookie header gives the same cart or none", () => {
  const inserted = fc.oneof(oddText, fc.constantFrom(";", "=", ".", "%E0%A4%A", "; sufra_cart="));
  const property = fc.property(carts, splicesOf(inserted), (cart, splices) => {
    const header = String(spliced(sent(CART_COOKIE, cart).header, splices));
    expect(jarWith(header).read(CART_COOKIE) ?? cart).toEqual(cart);
  });
  fc.assert(property, runs(30));
});
