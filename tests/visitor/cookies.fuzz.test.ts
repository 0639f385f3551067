import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { z } from "zod";
import { CookieJar } from "~/edge/cookies/jar.server";
import { seal } from "~/edge/cookies/seal.server";
import { BUSINESS_COOKIES, VISITOR_COOKIES } from "~/visitor/cookies.server";
import { headerOf, sentBy } from "../support/cookie-headers";
import { damaged, damageTo, oddText, runs, spliced, splicesOf } from "../support/properties";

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

const KINDS = [...Object.values(VISITOR_COOKIES), ...Object.values(BUSINESS_COOKIES)].map(
  (cookie) => {
    const values = valuesOf(z.toJSONSchema(cookie.schema, { unrepresentable: "any" }))
      .map((value) => cookie.schema.safeParse(value).data)
      .filter((value) => value !== undefined);
    return [cookie.name, { cookie, values }];
  },
);

function sent(cookie, value) {
  const jar = new CookieJar(null, SECRETS, true);
  const fits = jar.write(cookie, value);
  const lines = sentBy(jar);
  return { fits, lines, header: headerOf(lines) };
}

const jarWith = (header) => new CookieJar(header, SECRETS, true);
const signed = ({ name, version }, data) =>
  jarWith(`${name}=${seal(name, { version, expiresAt: Date.now() + 60_000, data }, SECRETS)}`);

test("the manual lists every cookie", () => {
  const listed = readFileSync("docs/browser-memory.md", "utf8").match(/(?<=^\| `)sufra_[a-z]+/gm);
  expect(listed.sort()).toEqual(KINDS.map(([name]) => name).sort());
});

test.each(KINDS)("%s comes back as it was, or is refused whole", (_name, { cookie, values }) => {
  const property = fc.property(values, (value) => {
    const { fits, lines, header } = sent(cookie, value);
    expect(jarWith(header).read(cookie)).toEqual(fits ? value : undefined);
    expect(lines.length).toBeLessThanOrEqual(fits ? 2 : 0);
    for (const each of lines) expect(each.length).toBeLessThan(4096);
  });
  fc.assert(property, runs(15));
});

test.each(KINDS)("%s of another shape is absent, or can be kept", (_name, { cookie, values }) => {
  const data = values.chain((value) => {
    const document = { data: value };
    return damageTo(document).map((changes) => damaged(document, changes).data ?? null);
  });
  const property = fc.property(data, (stored) => {
    const value = signed(cookie, stored).read(cookie);
    if (value !== undefined) expect(signed(cookie, value).read(cookie)).toEqual(value);
  });
  fc.assert(property, runs(15));
});

test("a damaged Cookie header gives the same cart or none", () => {
  const [, { cookie, values }] = KINDS.find(([name]) => name === "sufra_cart");
  const inserted = fc.oneof(oddText, fc.constantFrom(";", "=", ".", "%E0%A4%A", "; sufra_cart="));
  const property = fc.property(values, splicesOf(inserted), (cart, splices) => {
    const header = String(spliced(sent(cookie, cart).header, splices));
    expect(jarWith(header).read(cookie) ?? cart).toEqual(cart);
  });
  fc.assert(property, runs(30));
});
