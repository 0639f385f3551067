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
    await Promise.all([page.waitForEvent("response"), page.getByLabel("Guests").selectOption("4")]);
    await page.getByLabel("Day", { exact: true }).selectOption(DAY);
    await line.calledOff;
    release();
    await expect(page.locator(`[name=time][value^="${DAY}"]`).first()).toBeAttached();
    await expect(page.getByLabel("Guests")).toHaveValue("4");
    line.drop();
  });
}
