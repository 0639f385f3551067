import { expect, NOOR, test } from "./shopper";

test.describe("what JavaScript adds", { tag: "@scripts" }, () => {
  test("when the scripts fail to load, the plain forms work", async ({ page, shopper }) => {
    await page.route("**/assets/**", (route) => route.abort());
    await page.goto("/demo/car_pickup");
    await shopper.add("Hummus");
    await expect(page).toHaveURL(/#item-1$/);
  });

  test("a tap just as React starts neither fails nor stops it", async ({ page, shopper }) => {
    // Only React listens for the wheel. On a slow phone, a tap that waited for its script comes next.
    await page.addInitScript(() => {
      const listen = document.addEventListener;
      document.addEventListener = function (name, ...rest) {
        if (name === "wheel") queueMicrotask(() => document.querySelector("h1").click());
        return listen.call(this, name, ...rest);
      };
    });
    await shopper.open("/demo/car_pickup");
    await shopper.add("Hummus");
    await expect(shopper.cartBar).toHaveText("1 View cart KD 1.250");
  });

  test("once the cart has something in it, checkout's script is fetched ahead", async ({
    page,
    shopper,
  }) => {
    await shopper.open("/demo/car_pickup");
    const [script] = await Promise.all([
      page.waitForResponse("**/assets/checkout-*.js"),
      shopper.add("Hummus"),
    ]);
    expect(script.headers()["cache-control"]).toContain("immutable");
  });

  test("an item opens in a sheet that Back closes, and the menu is not fetched again", async ({
    page,
    shopper,
  }) => {
    await shopper.open("/demo/car_pickup");
    const fetched: string[] = [];
    page.on(
      "request",
      (request) =>
        request.resourceType() === "fetch" && fetched.push(new URL(request.url()).pathname),
    );

    await shopper.follow("Karak tea");
    await page.getByRole("dialog").getByLabel("Flask").check();
    await shopper.press("More: Quantity");
    await expect(page.getByRole("button", { name: /^Add to cart/ })).toContainText("KD 4.000");
    await page.goBack();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(shopper.card("Karak tea")).toBeInViewport();
    expect(fetched).toEqual([expect.stringMatching(/car_pickup\/\d+\/\d+\/sheet$/)]);
  });

  test("an item that fails to load leaves the menu standing, and can be tried again", async ({
    page,
    shopper,
  }) => {
    await shopper.open("/demo/car_pickup");
    await page.route("**/sheet", (route) => route.abort(), { times: 1 });
    await shopper.follow("Karak tea");
    await shopper.follow("Try again");
    await page.getByRole("button", { name: /^Add to cart/ }).dblclick();
    await expect(page.getByRole("dialog")).toBeHidden();
    await expect(shopper.cartBar).toHaveText("1 View cart KD 0.400");
  });

  test("Back from an order leads on to the menu", async ({ page, shopper, api }) => {
    await shopper.open((await api.openVenue()).menu);
    await shopper.add("Tea");
    await shopper.goToCheckout();
    await shopper.fill(NOOR);
    await shopper.press(/^Place order/);
    await expect(page).toHaveURL(/order\/\d+$/);
    await page.goBack();
    await expect(page.getByRole("heading", { name: "Your cart is empty", level: 1 })).toBeVisible();
    await page.goBack();
    await expect(page).toHaveURL(/car_pickup$/);
  });

  test("search is live as the customer types", async ({ page, shopper }) => {
    await shopper.open("/demo/car_pickup/search");
    await page.getByRole("searchbox").pressSequentially("kara");
    await expect(page.locator(".cards h3")).toHaveText(["Karak tea"]);
    await expect(page.getByRole("searchbox")).toBeFocused();
  });

  test("a picture is tried three more times, and then shows its placeholder", async ({
    page,
    shopper,
  }) => {
    let tries = 0;
    await page.route("**/images/demo/1-*/**", (route) => {
      tries += 1;
      return route.abort();
    });
    await shopper.open("/demo/car_pickup/1/1");
    await expect(page.locator(".item-picture")).toHaveAttribute("src", /^data:/);
    expect(tries).toBe(4);
  });

  test("markup that got into a page could run no script", async ({ page, shopper }) => {
    await shopper.open("/demo/more");
    // The refusals are the browser's own errors, and are expected here.
    page.removeAllListeners("console");
    const outcome = await page.evaluate(
      () =>
        new Promise((resolve) => {
          const refused: string[] = [];
          addEventListener("securitypolicyviolation", ({ blockedURI }) => {
            if (refused.push(blockedURI) === 3) resolve([refused.sort(), "ran" in window]);
          });
          const markup = `<script>ran = 1</script><img src="data:," onerror="ran = 1"><script src="http://other.localhost:${location.port}/x.js"></script>`;
          document.body.append(document.createRange().createContextualFragment(markup));
        }),
    );
    expect(outcome).toEqual([
      [expect.stringContaining("other.localhost"), "inline", "inline"],
      false,
    ]);
  });

  test("the category bar follows the scroll", async ({ page, shopper }) => {
    await shopper.open("/demo/car_pickup");
    await page
      .getByRole("heading", { name: "Sweets" })
      .evaluate((heading) => heading.scrollIntoView());
    const current = page.locator(".category-bar [aria-current]");
    await expect(current).toHaveText("Sweets");
    await expect(current).toBeInViewport();
  });

  test("a link to a missing page shows the 404 screen, titled as on the server", async ({
    page,
    shopper,
  }) => {
    await shopper.open("/demo/car_pickup/999");
    await expect(page).toHaveTitle("Bayt Zaytoun | 404");
    await expect(page.getByRole("navigation", { name: "Main" })).toBeVisible();
    await shopper.follow("Browse the menu");
    await expect(page).toHaveTitle("Menu | Bayt Zaytoun");
  });
});
