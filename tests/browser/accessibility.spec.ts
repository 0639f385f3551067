import AxeBuilder from "@axe-core/playwright";
import { RAW_KEY } from "../support/messages";
import { overflowing, setTextSize } from "./overflow";
import { expect, test } from "./shopper";
import { TOURS } from "./tour";

const NARROW = {
  viewport: { width: 320, height: 640 },
  contextOptions: { reducedMotion: "reduce" },
} as const;

/** `npm test` takes the tours that every customer takes, in English. `npm run test:stress` takes the rest. */
const tagsOf = (name: string, locale: string) =>
  locale === "en" && ["browsing", "ordering"].includes(name) ? "@scripts" : "@long";

async function violations(page, only?: string) {
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } });
  const { violations } = await (only ? axe.withRules(only) : axe).analyze();
  return violations.map(({ id, nodes }) => `${id} ${nodes[0].html} ${nodes[0].failureSummary}`);
}

for (const [name, tour] of TOURS) {
  for (const locale of ["en", "ar"])
    test.describe(locale, { tag: tagsOf(name, locale) }, () => {
      test.use({ ...NARROW, locale });

      test(`${name}: axe finds nothing in light or dark, 200% text fits, and no key shows`, async ({
        page,
      }) => {
        test.slow();
        await tour(page, async (screen) => {
          const found = [...(await violations(page)), ...(await overflowing(page))];
          // The theme changes nothing but colours.
          await page.emulateMedia({ colorScheme: "dark" });
          found.push(...(await violations(page, "color-contrast")));
          await page.emulateMedia({ colorScheme: "light" });
          await setTextSize(page, 200);
          found.push(...(await overflowing(page)).map((element) => `at 200%: ${element}`));
          await setTextSize(page, 100);
          expect.soft(found, screen).toEqual([]);
          expect.soft(await page.locator("body").innerText(), screen).not.toMatch(RAW_KEY);
        });
      });
    });

  for (const locale of ["de", "fi", "km"])
    test.describe(locale, { tag: tagsOf(name, locale) }, () => {
      test.use({ ...NARROW, locale });

      test(`${name}: nothing overflows 320 px`, async ({ page }) => {
        await tour(page, async (screen) =>
          expect.soft(await overflowing(page), screen).toEqual([]),
        );
      });
    });
}
