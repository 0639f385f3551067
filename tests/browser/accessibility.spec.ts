import AxeBuilder from "@axe-core/playwright";
import { RAW_KEY } from "../support/messages";
import { overflowing, setTextSize } from "./overflow";
import { expect, test } from "./shopper";
import { TOURS } from "./tour";

const NARROW = {
  viewport: { width: 320, height: 640 },
  contextOptions: { reducedMotion: "reduce" },
} as const;

async function violations(page, only?: string) {
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } });
  const { violations } = await (only ? axe.withRules(only) : axe).analyze();
  return violations.map(({ id, nodes }) => `${id} ${nodes[0].html} ${nodes[0].failureSummary}`);
}

for (const [name, tour] of TOURS) {
  for (const locale of ["en", "ar"])
    test.describe(locale, { tag: "@scripts" }, () => {
      test.use({ ...NARROW, locale });

      test(`${name}: axe finds nothing in light or dark, and no key shows`, async ({ page }) => {
        test.slow();
        await tour(page, async (screen) => {
          const found = [...(await violations(page)), ...(await overflowing(page))];
          // The theme changes nothing but colours.
          await page.emulateMedia({ colorScheme: "dark" });
          found.push(...(await violations(page, "color-contrast")));
          await page.emulateMedia({ colorScheme: "light" });
          expect.soft(found, screen).toEqual([]);
          expect.soft(await page.locator("body").innerText(), screen).not.toMatch(RAW_KEY);
        });
      });
    });

  for (const [locale, textSize] of [
    ["de", 100],
    ["fi", 100],
    ["km", 100],
    ["en", 200],
  ] as const)
    test.describe(`${locale} at ${textSize}%`, { tag: "@scripts" }, () => {
      test.use({ ...NARROW, locale });

      test(`${name}: nothing overflows 320 px`, async ({ page }) => {
        await setTextSize(page, textSize);
        await tour(page, async (screen) =>
          expect.soft(await overflowing(page), screen).toEqual([]),
        );
      });
    });
}
