import { LANGUAGES } from "../../app/domain/language";
import { messagesOf, RAW_KEY } from "../support/messages";
import { overflowing } from "./overflow";
import { expect, test } from "./shopper";

test.describe("in a browser whose own locale is another", { tag: "@scripts" }, () => {
  test.use({ locale: "he-IL", timezoneId: "America/Lima", viewport: { width: 320, height: 640 } });

  for (const languages of [0, 11, 22, 33].map((from) => LANGUAGES.slice(from, from + 11)))
    test(`the menu and checkout hydrate in ${languages[0]} to ${languages.at(-1)}`, {
      tag: languages.includes("en") ? [] : "@long",
    }, async ({ page, shopper }) => {
      await shopper.open("/demo/delivery/1?area=Salmiya");
      for (const _ of [1, 2]) await page.locator("[name=add][value='1']").click();
      await page.locator(".cart-bar").click();
      await page.waitForURL(/cart$/);
      for (const language of languages)
        for (const [path, key] of [
          ["1", "menu.viewCart"],
          ["checkout", "checkout.placeOrder"],
        ]) {
          await shopper.open(`/demo/delivery/${path}?lang=${language}`);
          const shown = await page.evaluate(() => ({
            lang: document.documentElement.lang,
            dir: document.dir,
            text: document.body.textContent,
          }));
          expect(shown).toEqual({
            lang: language,
            dir: ["ar", "fa", "ur"].includes(language) ? "rtl" : "ltr",
            text: expect.stringContaining(messagesOf(language)[key]),
          });
          expect(shown.text).not.toMatch(RAW_KEY);
          expect.soft(await overflowing(page), `${language} ${path}`).toEqual([]);
        }
    });
});

/** An element's digits and signs, as they stand from left to right on the screen. */
function figuresFromTheLeft(element: Element) {
  const placed: [left: number, sign: string][] = [];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode())
    for (const { 0: sign, index } of walker.currentNode.textContent.matchAll(
      /[\d×−+]|(?<=\d)[.,٫](?=\d)/g,
    )) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + 1);
      placed.push([range.getBoundingClientRect().left, sign]);
    }
  return placed
    .sort(([a], [b]) => a - b)
    .map(([, sign]) => sign)
    .join("");
}

for (const language of ["ar", "fa", "ur"])
  test(`in ${language}, a count, a negative amount and a phone number read in the right order`, {
    tag: "@scripts",
  }, async ({ page, shopper }) => {
    await shopper.open(`/demo/car_pickup/1?lang=${language}`);
    for (const _ of [1, 2, 3]) await page.locator("[name=add][value='1']").click();
    await page.locator(".cart-bar").click();
    await page.waitForURL(/cart$/);
    await shopper.open("/demo/dinein/checkout?coupon=WELCOME10&table=5");
    await page.locator("[name=name]").fill("Noor");
    await page.locator("[name=phone]").fill("50012345");
    await page.locator("[value=place-order]:not(.unseen)").click();
    await page.locator(".timeline").waitFor();
    const figures = (selector: string, hasText: string) =>
      page.locator(selector, { hasText }).first().evaluate(figuresFromTheLeft);
    // Read from the right, the line is: 3 × Hummus, 3.750.
    expect([
      await figures(".bill-lines li", "×"),
      await figures(".totals dd", "−"),
      await figures(".facts dd", "+965"),
    ]).toEqual(["3.750×3", "−0.375", "+96550012345"]);
    await expect(page.locator(".timeline li").first()).toHaveCSS("padding-right", "28px");
  });
