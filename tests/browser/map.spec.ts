import { AT_SEA, IN_HILLS, openChain } from "../support/places";
import { expect, test } from "./shopper";

test.describe("the map", { tag: "@scripts" }, () => {
  test.beforeEach(async ({ shopper, api }) => {
    await shopper.open(`${(await openChain(api)).delivery}/area`);
  });

  test("no map code comes until it opens", async ({ page, shopper }) => {
    const hasLeaflet = () =>
      page.evaluate(async () => {
        const scripts = performance
          .getEntriesByType("resource")
          .filter(({ name }) => name.endsWith(".js"));
        const codes = await Promise.all(
          scripts.map(async ({ name }) => (await fetch(name)).text()),
        );
        return [...codes, document.documentElement.outerHTML].some((code) => /leaflet/i.test(code));
      });
    expect(await hasLeaflet()).toBe(false);
    await shopper.press("Choose on the map");
    await expect(page.locator(".leaflet-overlay-pane path")).toHaveCount(3);
    await expect(page.locator(".leaflet-tile-loaded").first()).toBeAttached();
    await expect(page.getByRole("link", { name: "© OpenStreetMap contributors" })).toBeVisible();
    expect(await hasLeaflet()).toBe(true);
  });

  test("a place is searched for, and its street reaches the order", async ({ page, shopper }) => {
    await shopper.press("Choose on the map");
    await expect(page.getByRole("button", { name: "Deliver here" })).toBeDisabled();
    await page.getByLabel("Street or place name").fill("market");
    await page.keyboard.press("Enter");
    await shopper.press(/^Fish Market/);
    await expect(page.locator(".map > [role=status]")).toContainText("Fish Market, Palm Street");
    await shopper.press("Deliver here");
    await shopper.add("Cake");
    await shopper.goToCheckout();
    await page.getByLabel("Name", { exact: true }).fill("Noor");
    await shopper.fill({ "Phone number": "50012345", "House number": "7" });
    await shopper.press(/^Place order/);
    await shopper.expectOrder("Palm Street", "29.05000, 48.02000");
  });

  test("the pin is moved by keyboard and by dragging, and with no tiles the areas are named", async ({
    page,
    shopper,
  }) => {
    await page.route("**/area/map", async (route) => {
      const { tiles: _, ...json } = await (await route.fetch()).json();
      await route.fulfill({ json });
    });
    await shopper.press("Choose on the map");
    const nameOf = (area: string) => page.locator(".map-name", { hasText: area });
    await expect(nameOf("Old Town")).toBeInViewport({ ratio: 1 });
    const [pin, status] = [
      page.getByRole("button", { name: "Delivery pin" }),
      page.locator(".map > [role=status]"),
    ];
    await expect(pin).toBeFocused();
    for (let step = 0; step < 7; step++) await page.keyboard.press("Shift+ArrowRight");
    await expect(status).toContainText("Hills Delivery KD 1.250");
    await expect(nameOf("Hills")).toBeInViewport({ ratio: 1 });

    const { x, y } = await pin.boundingBox();
    await page.mouse.move(x + 22, y + 22);
    await page.mouse.down();
    await page.mouse.move(x - 150, y + 22, { steps: 5 });
    await page.mouse.up();
    await expect(status).toContainText(/Old Town +Delivery KD.0.500.*Palm Street, Old Town, Coast/);
  });

  test("it uses the device's location, and refuses one outside the zones", async ({
    page,
    shopper,
    context,
  }) => {
    await context.grantPermissions(["geolocation"]);
    await shopper.press("Choose on the map");
    for (const [{ lat, lng }, status] of [
      [AT_SEA, "outside the delivery zones"],
      [IN_HILLS, "Hills"],
    ] as const) {
      await expect(page.getByRole("button", { name: "Deliver here" })).toBeDisabled();
      await context.setGeolocation({ latitude: lat, longitude: lng });
      await shopper.press("Use my location");
      await expect(page.locator(".map > [role=status]")).toContainText(status);
    }
    await shopper.press("Deliver here");
    await expect(page.locator(".plan-bar")).toContainText("Hills (pinned)");
  });

  test("if it cannot load, the list still works", async ({ page, shopper }) => {
    await page.route("**/map-panel-*.js", (route) => route.abort());
    await shopper.press("Choose on the map");
    await expect(page.getByRole("alert")).toContainText("The map could not be opened");
    await shopper.press(/^Hills/);
    await expect(page.locator(".plan-bar")).toContainText("Hills");
  });
});
