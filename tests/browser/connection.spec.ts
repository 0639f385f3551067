import type { Page } from "@playwright/test";
import { expect, test } from "./shopper";
import { PARTS, stallNextAnswer } from "./stalled-answer";

/** The first matching request never leaves. The second reaches the server, and its answer is lost, cookies and all. */
async function dropTwice(page: Page, pattern: string) {
  let tries = 0;
  await page.route(pattern, async (route) => {
    const request = route.request();
    if (request.method() !== "POST" || ++tries > 2) return route.continue();
    if (tries === 2) {
      const headers = await request.allHeaders();
      await fetch(request.url(), {
        method: "POST",
        headers,
        body: request.postData(),
        redirect: "manual",
      });
    }
    return route.abort();
  });
}

test.describe("when the phone's own connection drops", { tag: "@scripts" }, () => {
  test("Add and Place order keep the page and what was typed, and each counts once", async ({
    page,
    shopper,
    api,
  }) => {
    const venue = await api.openVenue();
    const alert = page.getByRole("alert");
    await shopper.open(venue.menu);
    await dropTwice(page, "**/cart/edits");
    await shopper.add("Tea");
    await expect(alert).toContainText("not saved yet");
    await Promise.all([page.waitForEvent("requestfailed"), shopper.press("Try again")]);
    await shopper.press("Try again");
    await expect(alert).toBeHidden();

    await shopper.goToCheckout();
    await shopper.fill({ Name: "Noor", "Phone number": "50012345" });
    await dropTwice(page, "**/checkout.data*");
    for (const placed of [0, 1]) {
      await Promise.all([page.waitForEvent("requestfailed"), shopper.press(/^Place order/)]);
      await expect(alert).toContainText("The connection was lost");
      await expect(page.getByLabel("Phone number")).toHaveValue("50012345");
      expect(await venue.orders()).toHaveLength(placed);
    }
    // Remix logs an answer that it cannot decode.
    page.removeAllListeners("console");
    await page.route(
      "**/checkout.data*",
      (route) => route.fulfill({ status: 502, body: "<html>Bad gateway" }),
      { times: 1 },
    );
    await Promise.all([page.waitForEvent("response"), shopper.press(/^Place order/)]);
    await expect(alert).toContainText("The connection was lost");
    await shopper.press(/^Place order/);
    await shopper.expectOrder("Noor", /1\s*×\s*Tea/);
    expect(await venue.orders()).toHaveLength(1);
  });

  test("every other form stays as it was typed, and says why", async ({
    page,
    context,
    shopper,
  }) => {
    await page.request.post("/demo/car_pickup", { form: { add: 1 }, maxRedirects: 0 });
    for (const [path, label, typed, button] of [
      ["/demo/car_pickup/cart", "Coupon code", "WELCOME", "Apply"],
      ["/demo/login", "Phone number", "50012345", "Send me a code by SMS"],
      ["/demo/Feedback", "Which dish should we add?", "Harees", "Send feedback"],
    ]) {
      await shopper.open(path);
      await shopper.fill({ [label]: typed });
      await context.setOffline(true);
      await shopper.press(button);
      await expect(page.getByRole("main")).toContainText("We cannot connect");
      await expect(page.getByLabel(label)).toHaveValue(typed);
      await context.setOffline(false);
    }
  });

  test("a form stays when its answer is cut off half way", async ({ page, shopper }) => {
    await shopper.open("/demo/login");
    await shopper.settle();
    await shopper.fill({ "Phone number": "5" });
    const line = await stallNextAnswer(page, PARTS["half of its data"]);
    await shopper.press("Send me a code by SMS");
    await line.hasBegun;
    // Remix logs an answer that it cannot decode.
    page.removeAllListeners("console");
    line.drop();
    await expect(page.getByRole("main")).toContainText("We cannot connect");
    await expect(page.getByLabel("Phone number")).toHaveValue("5");
  });

  test("a lone button stays on its page too", async ({ page, context, shopper }) => {
    await shopper.open("/demo/settings");
    await context.setOffline(true);
    await shopper.press("Dark");
    await expect(page.getByRole("alert")).toContainText("We cannot connect");
    await context.setOffline(false);
    await shopper.press("Dark");
    await expect(page.getByRole("button", { name: "Dark" })).toHaveAttribute(
      "aria-current",
      "true",
    );
  });
});
