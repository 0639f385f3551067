import { newPhone, WITH_WALLET } from "../support/customers";
import { deskOf } from "../support/desk";
import { NOOR_AT_HOME } from "../support/ordering";
import { openChain } from "../support/places";
import { expect, NOOR, test } from "./shopper";

/** Takes away what came after Safari 15.0 or Chrome 90. */
function makeOld() {
  Object.defineProperty(SubmitEvent.prototype, "submitter", { get: () => null });
  const OwnFormData = FormData;
  window.FormData = class extends OwnFormData {
    constructor(form) {
      super(form);
    }
  };
  for (const [owner, ...names] of [
    [
      Array.prototype,
      "at",
      "findLast",
      "findLastIndex",
      "toSorted",
      "toReversed",
      "toSpliced",
      "with",
    ],
    [String.prototype, "at", "isWellFormed", "toWellFormed"],
    [Object, "hasOwn", "groupBy"],
    [URL, "canParse", "parse"],
    [URLSearchParams.prototype, "size"],
    [AbortSignal, "timeout", "any"],
    [AbortSignal.prototype, "throwIfAborted"],
    [Crypto.prototype, "randomUUID"],
    [HTMLFormElement.prototype, "requestSubmit"],
    [HTMLDialogElement.prototype, "showModal"],
    [window, "structuredClone", "HTMLDialogElement", "BroadcastChannel", "requestIdleCallback"],
  ])
    for (const name of names) delete owner[name];
}

test.describe("in the oldest browsers that scripts are built for", { tag: "@scripts" }, () => {
  test.beforeEach(({ page }) => page.addInitScript(makeOld));

  test("Change and Log in do what they say, and only Place order orders", async ({
    page,
    shopper,
    api,
  }) => {
    const venue = await openChain(api, { ...WITH_WALLET, coupons: [{ code: "TEN", percent: 10 }] });
    await shopper.open(`/${venue.id}/delivery/1/2?area=Old+Town`);
    await page.getByLabel(/^Large/).check();
    await page.getByLabel(/^Oat/).check();
    await shopper.press(/^Add/);
    await shopper.add("Tea");
    await shopper.cartBar.click();
    await page.locator("[name=coupon]").fill("TEN");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("main")).toContainText("Coupon TEN");
    await shopper.follow(/^Go to checkout/);
    for (const [name, value] of Object.entries(NOOR_AT_HOME))
      await page.locator(`[name=${name}]`).fill(value);

    await page.locator("[value=change-area]").click();
    await shopper.press(/^Old Town/);
    await expect(page.getByLabel("Street")).toHaveValue("Palm Street");
    await shopper.press("Log in");
    await expect(page.getByRole("heading", { name: "Log in" })).toBeVisible();
    expect(await venue.orders()).toEqual([]);

    await shopper.logIn(newPhone());
    await page.getByLabel("KNET").check();
    await shopper.press(/^Place order/);
    await shopper.press("Approve");
    await shopper.expectOrder("Coffee", "Coupon TEN", "Palm Street");
    await page.getByText("Cancel this order").click();
    await shopper.press("Yes, cancel it");
    await expect(page.getByRole("main")).toContainText("Cancelled");
  });

  test("the desk pauses for the time that was pressed", async ({ page, shopper, api }) => {
    await page.goto((await deskOf(api, (await api.openVenue()).id)).link);
    await shopper.settle();
    await page.getByText("Pause ordering").click();
    await shopper.press(/^15/);
    await expect(page.getByRole("main")).toContainText("Ordering is paused until");
  });
});

for (const age of ["a current", "an old"])
  test(`Enter in a field places the order, in ${age} browser`, async ({ page, shopper, api }) => {
    if (age === "an old") await page.addInitScript(makeOld);
    await shopper.open((await api.openVenue()).menu);
    await shopper.add("Tea");
    await shopper.goToCheckout();
    await shopper.fill(NOOR);
    await page.keyboard.press("Enter");
    await shopper.expectOrder("Noor");
  });
