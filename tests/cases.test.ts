import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { ADAPTERS } from "./support/case-adapters";

const folder = process.env.CASES_DIR || "tests/cases";
const files = readdirSync(folder).filter((name) => name.endsWith(".json"));

test(`${folder} holds case files`, () => {
  expect(files).not.toEqual([]);
});

describe.each(files)("%s", (file) => {
  const kind = basename(file, ".json");
  const cases = JSON.parse(readFileSync(join(folder, file), "utf8"));

  for (const { name, input, expected } of cases) {
    test(name, async () => {
      expect(Object.keys(ADAPTERS), "the kinds of case that the product has rules for").toContain(
        kind,
      );
      expect(await ADAPTERS[kind](input)).toEqual(expected);
    });
  }
});
