import { expect, test } from "./shopper";

test("a customer reads the policies, chooses the dark theme and answers the survey", async ({
  page,
  shopper,
}) => {
  await shopper.open("/demo/more");
  await shopper.follow(/^Policies/);
  await expect(page.locator(".rich-text strong")).toHaveText("until we accept it");
  await shopper.follow("Back");
  await shopper.follow(/^Settings/);
  await shopper.press("Dark");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await shopper.follow("Back");
  await shopper.follow(/^Feedback/);
  await page.locator(".scale-smile label").last().click();
  await page.getByRole("slider").fill("9");
  await page.getByLabel("Portions").check();
  await shopper.fill({ "Which dish should we add?": "Harees", "Your number": "5001 2345" });
  await shopper.press("Send feedback");
  await expect(page.locator(".error-summary")).toContainText("one to five stars");
  await expect(page.getByRole("slider")).toHaveValue("9");
  await page.locator("[for=rate-4]").click();
  await shopper.press("Send feedback");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Thank you");
});
