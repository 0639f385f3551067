import { expect, test } from "./shopper";

/** Presses Tab until it reaches the control, which must then be in sight and not under a bar. */
async function tabTo(page, control) {
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) {
      const isInSight = await control.evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
      return expect(isInSight, String(control)).toBe(true);
    }
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${control}`);
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a whole order is placed by keyboard", async ({ page, shopper, api }) => {
  const { keyboard } = page;
  const activate = async (role, name, key = "Enter") => {
    await tabTo(page, page.getByRole(role, { name }).first());
    await keyboard.press(key);
  };
  const arriveAt = async (name) => {
    const heading = page.getByRole("heading", { name, level: 1 });
    await (shopper.hasScripts ? expect(heading).toBeFocused() : expect(heading).toBeVisible());
  };
  await shopper.open((await api.openVenue()).menu);
  await activate("link", "Choose options for Coffee");
  await activate("radio", "Whole", "Space");
  await activate("button", /^Add to cart/);
  await expect(shopper.cartBar).toContainText("KD 1.000");
  await activate("link", /View cart/);
  await arriveAt("Your cart");
  await activate("link", /^Go to checkout/);
  await arriveAt("Checkout");
  await tabTo(page, page.getByLabel("Name"));
  await keyboard.type("Noor\n");
  await expect(page.locator(".error-summary")).toBeFocused();
  await activate("link", "Enter your phone number.");
  await expect(page.getByLabel("Phone number")).toBeFocused();
  await keyboard.type("50012345\n");
  await arriveAt(/^Order #/);
});

test("cart changes are announced, and focus outlives a sheet and a line", {
  tag: "@scripts",
}, async ({ page, shopper, api }) => {
  await shopper.open((await api.openVenue()).menu);
  const choose = page.getByRole("link", { name: "Choose options for Coffee" });
  await choose.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCSS("animation-name", "none");
  await page.keyboard.press("Escape");
  await expect(choose).toBeFocused();
  for (const name of ["Add Tea", "Add Cake"])
    await page.getByRole("button", { name }).press("Enter");
  await expect(page.locator("p[aria-live]")).toHaveText("Cart: 2 items");
  await shopper.cartBar.press("Enter");
  await expect(shopper.cartLines).toHaveCount(2);
  await page.getByRole("button", { name: "Remove Tea" }).press("Enter");
  await expect(shopper.cartLines.filter({ hasText: "Cake" })).toBeFocused();
  await expect(page.locator("p[aria-live]")).toHaveText("Cart: 1 item");
  await page.getByRole("button", { name: "Remove Cake" }).press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
});

test("the language list closes behind a keyboard, and focus outlives a filter and an emptied cart", {
  tag: "@scripts",
}, async ({ page, shopper }) => {
  await shopper.open("/demo-tokyo/dinein");
  const [languages, filters] = [page.locator(".language-menu"), page.locator(".filters summary")];
  for (const key of ["Escape", "Shift+Tab"]) {
    await languages.locator("summary").press("Enter");
    await expect(languages.getByRole("button")).toHaveCount(41);
    await page.keyboard.press(key);
    await expect(languages).not.toHaveAttribute("open");
  }
  await filters.press("Enter");
  await page.getByLabel("Gluten").check();
  await page.getByRole("button", { name: "Show items" }).press("Enter");
  await expect(filters).toBeFocused();
  await page.locator("[name=add]").first().click();
  await shopper.cartBar.click();
  await page.getByRole("button", { name: "Empty the cart" }).press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toBeFocused();
});
