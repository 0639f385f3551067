import { Buffer } from "node:buffer";
import fc from "fast-check";

const seed = Number(process.env.FUZZ_SEED ?? 1);
const scale = Number(process.env.FUZZ_SCALE ?? 1);

/** Settings for `fc.assert`. `npm run test:stress` multiplies the runs. */
export function runs(count: number) {
  return { seed, numRuns: Math.ceil(count * scale), includeErrorInReport: true };
}

/** Text on which parsers tend to trip. */
export const oddText = fc.oneof(
  fc.constantFrom(
    ...["", " ", "\n", "\0", "\ud800", "\u202e", '"', ",", "\\", "<b>", "&#x110000;", "%", ".."],
    ...["constructor", "__proto__", "toString", "null", "NaN", "Infinity", "true", "no", "[]"],
    ...["0", "-1", "1e21", "1e-7", "0x10", "1,250", "١٢٫٥", "999999999.999", "9".repeat(400)],
    ...["24:00", "2027-02-30", "0000-01-01", "9999-12-31 24:00", "2027-01-04T12:00+03:00"],
  ),
  fc.string({ unit: "binary", maxLength: 6 }),
);

export const oddValue = fc.oneof(
  oddText,
  fc.constantFrom(null, true, false, 0, 1, -1, 0.5, 1e-7, 1e12, 2 ** 53, 1e308),
  fc.constantFrom([], {}, [null], [[]], [{}], { toString: 1 }, { constructor: {} }),
  fc.jsonValue({ maxDepth: 2 }),
);

function pathsIn(value: unknown): string[][] {
  if (typeof value !== "object" || value === null) return [];
  // A list's later entries are like its first, and would crowd the other fields out.
  const entries = Object.entries(value).slice(0, Array.isArray(value) ? 3 : undefined);
  return entries.flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);
}

/** Up to three of a JSON document's fields, to be dropped, renamed or given another value. */
export function damageTo(document: unknown) {
  const path = fc.noBias(fc.constantFrom(...pathsIn(document)));
  const change = fc.oneof(
    { weight: 5, arbitrary: fc.record({ path, value: oddValue }) },
    { weight: 1, arbitrary: fc.record({ path, name: oddText }) },
    { weight: 1, arbitrary: fc.record({ path }) },
  );
  return fc.array(change, { minLength: 1, maxLength: 3 });
}

export function damaged(document: unknown, changes) {
  const copy = structuredClone(document);
  for (const { path, name, value } of changes.map((change) => structuredClone(change))) {
    const owner = path
      .slice(0, -1)
      .reduce((inner, key) => (Object.hasOwn(inner ?? {}, key) ? inner[key] : undefined), copy);
    if (typeof owner !== "object" || owner === null) continue;
    const key = path.at(-1);
    // An earlier change may have put a list here, which an id as its index would make endless.
    if (Array.isArray(owner) && !Object.hasOwn(owner, key)) continue;
    const moved = name === undefined ? value : owner[key];
    delete owner[key];
    const field = { value: moved, enumerable: true, configurable: true, writable: true };
    Object.defineProperty(owner, Array.isArray(owner) ? key : (name ?? key), field);
  }
  return JSON.parse(JSON.stringify(copy));
}

/** Up to four places in a file, each losing a few bytes and gaining others. */
export function splicesOf(inserted: fc.Arbitrary<string | Uint8Array>) {
  const splice = fc.record({ at: fc.noBias(fc.nat()), cut: fc.nat(6), inserted });
  return fc.array(splice, { minLength: 1, maxLength: 4 });
}

export function spliced(file: string | Uint8Array, splices): Buffer {
  return splices.reduce((bytes, { at, cut, inserted }) => {
    const start = at % (bytes.length + 1);
    const parts = [bytes.subarray(0, start), Buffer.from(inserted), bytes.subarray(start + cut)];
    return Buffer.concat(parts);
  }, Buffer.from(file));
}

/** The paths of what no reader should give: NaN, or a function from an object's prototype. */
export function nonsenseIn(value: unknown, path = ""): string[] {
  if (Number.isNaN(value) || typeof value === "function") return [path];
  if (typeof value !== "object" || value === null) return [];
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return entries.flatMap(([key, inner]) => nonsenseIn(inner, `${path}.${key}`));
}
