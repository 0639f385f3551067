import { DAY, openBistro } from "../support/reservations";
import { expect, holdBack, test } from "./shopper";
import { PARTS, stallNextAnswer } from "./stalled-answer";

for (const [part, sent] of Object.entries(PARTS)) {
  test(`a step overtakes one whose answer has sent ${part}, with no error`, {
    tag: "@scripts",
  }, async ({ page, shopper, api }) => {
    await shopper.open((await openBistro(api)).form);
    await shopper.settle();
    const release = await holdBack(page, "**/*.data*");
    const line = await stallNextAnswer(page, sent);
    await page.getByLabel("Guests").selectOption("4");
    await line.hasBegun;
    await page.getByLabel("Day", { exact: true }).selectOption(DAY);
    await line.calledOff;
    release();
    await expect(page.locator(`[name=time][value^="${DAY}"]`).first()).toBeAttached();
    await expect(page.getByLabel("Guests")).toHaveValue("4");
    line.drop();
  });
}

test("a link overtakes one whose answer has begun, and the next link works too", {
  tag: "@scripts",
}, async ({ page, shopper, api }) => {
  await shopper.open(`/${(await api.openVenue()).id}/more`);
  await shopper.settle();
  const line = await stallNextAnswer(page, PARTS["half of its data"]);
  await shopper.follow("Profile");
  await line.hasBegun;
  await shopper.follow("Cart");
  await line.calledOff;
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Your cart is empty");
  await shopper.follow("Profile");
  await expect(page.getByRole("link", { name: "Log in" })).toBeVisible();
  line.drop();
});
