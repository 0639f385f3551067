import AxeBuilder from "@axe-core/playwright";
import { RAW_KEY } from "../support/messages";
import { expect, test } from "./shopper";

for (const [locale, colorScheme] of [
  ["en", "light"],
  ["ar", "dark"],
] as const) {
  test.describe(`${locale}, ${colorScheme}`, { tag: "@scripts" }, () => {
    test.use({
      locale,
      colorScheme,
      viewport: { width: 320, height: 640 },
      contextOptions: { reducedMotion: "reduce" },
    });

    test("every screen passes axe, fits 320 px and shows no raw key", async ({ page, shopper }) => {
      test.slow();
      const check = async (marker: string) => {
        await page.locator(marker).first().waitFor();
        const { violations } = await new AxeBuilder({ page }).analyze();
        expect(violations.map(({ id, nodes }) => `${marker} ${id} ${nodes[0].html}`)).toEqual([]);
        expect(await page.evaluate("document.documentElement.scrollWidth"), marker).toBe(320);
        expect(await page.locator("body").innerText()).not.toMatch(RAW_KEY);
      };

      for (const path of ["/", "/404"]) {
        await page.goto(path);
        await check("h1");
      }
      for (const path of [
        "/demo",
        "/demo/more",
        "/demo/Branches",
        "/demo/Feedback",
        "/demo/Policies",
        "/demo/settings",
        "/demo/reservation/reserv_dinein",
        "/demo/login",
        "/demo/wallet/2",
        "/demo/payment/fail",
        "/demo-salon/product_service/time",
        "/demo?area=Mangaf",
        "/demo/car_pickup/cart",
        "/demo/car_pickup/1/1",
        "/demo/car_pickup/search?q=tea",
        "/demo-zurich/car_pickup",
        "/demo-tokyo/dinein?without=fish",
      ]) {
        await shopper.open(path);
        await check("h1");
      }
      await shopper.open("/demo/delivery/area");
      await page.locator(".needs-scripts").click();
      await check(".map-pin");
      await shopper.open("/demo?area=Salmiya");
      for (const id of [1, 2]) await page.locator(`[name=add][value="${id}"]`).first().click();
      await check(".cards .stepper b");
      await page.locator(".cards a.step").first().click();
      await check("dialog [value=add-item]");
      await page.keyboard.press("Escape");
      await page.locator(".cart-bar").click();
      await check(".cart-links");
      await page.locator(".action-bar a").click();
      await page.locator("[value=place-order]").click();
      await check(".error-summary");
      await page.locator("#name").fill("Noor");
      await page.locator("#phone").fill("50012345");
      for (const field of ["block", "street", "house_number"])
        await page.locator(`#address_${field}`).fill("4");
      await page.locator("[value=place-order]").click();
      await check(".order-head");
      await shopper.open("/demo/account");
      await check(".facts");
    });
  });
}
