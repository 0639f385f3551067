import { test as base, expect, type Page } from "@playwright/test";
import { apiAt } from "../support/api";
import { customersAt, newPhone } from "../support/customers";

export { expect };

export const server = () => JSON.parse(process.env.SUFRA_TEST_SERVER ?? "");

/** What checkout asks of every guest, by label. */
export const NOOR = { Name: "Noor", "Phone number": "5001 2345" };

/** A customer's steps, in the words on the screen. Each works with JavaScript on or off. */
export class Shopper {
  constructor(
    private readonly page: Page,
    readonly hasScripts: boolean,
  ) {}

  async open(path: string) {
    await this.page.goto(path);
    if (this.hasScripts) await this.page.waitForFunction(() => window.cartQueue.onChange);
  }

  /** Until the page has hydrated and no navigation is under way. */
  async settle() {
    if (!this.hasScripts) return;
    await this.page.waitForFunction(
      () =>
        window.__remixRouter?.state.navigation.state === "idle" &&
        Object.keys(document.body).length > 0,
    );
  }

  press(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true }).first().click();
  }

  follow(name: string | RegExp) {
    return this.page.getByRole("link", { name, exact: true }).first().click();
  }

  card(name: string) {
    return this.page
      .locator(".cards > li")
      .filter({ has: this.page.getByRole("heading", { name, exact: true }) });
  }

  get cartBar() {
    return this.page.getByRole("link", { name: /View cart/ });
  }

  get cartLines() {
    return this.page.locator(".page .cart-lines > li");
  }

  async add(name: string) {
    const before = await this.card(name).locator(".stepper").textContent();
    await this.press(`Add ${name}`);
    await expect(this.card(name).locator(".stepper")).not.toHaveText(before ?? "");
  }

  async goToCheckout() {
    await this.cartBar.click();
    await this.follow(/^Go to checkout/);
    await expect(this.page.getByRole("heading", { name: "Checkout" })).toBeVisible();
  }

  /** With something in the cart. It ends at checkout. */
  async deliverTo({ delivery }: { delivery: string }, area: string) {
    await this.saved();
    await this.open(`${delivery}/area?returnTo=${delivery}/checkout`);
    await this.page
      .locator(".place-list")
      .getByRole("button", { name: RegExp(`^${area}`) })
      .last()
      .click();
    await expect(this.page.getByRole("heading", { name: "Checkout" })).toBeVisible();
    await this.settle();
  }

  /** Until the server has every tap. */
  async saved() {
    if (this.hasScripts)
      await this.page.waitForFunction(() => !window.cartQueue?.state.pending.length);
  }

  async leaveCheckout() {
    await this.press("Back to the cart");
    await expect(this.page.getByRole("heading", { name: "Your cart" })).toBeVisible();
  }

  /** Without JavaScript, the other address comes after a press of its own. */
  async setGift(isGift: boolean) {
    await this.page.getByLabel("Send this as a gift").setChecked(isGift);
    if (this.hasScripts) return;
    await expect(this.page.getByLabel("Street")).toBeHidden();
    await this.press(isGift ? "Enter the recipient's address" : "Enter your own address");
    await expect(this.page.getByLabel("Street")).toBeVisible();
  }

  async filterOut(allergen: string) {
    await this.page.getByText("Diet and allergies").click();
    await this.page.getByLabel(allergen, { exact: true }).check();
    await this.press("Show items");
    await expect(this.page.locator(".active-filters")).toContainText(allergen);
  }

  async goHome() {
    await this.follow("Home");
    await expect(this.page.getByRole("link", { name: "Home" })).toHaveAttribute(
      "aria-current",
      "page",
    );
  }

  /** For a form that also has a recipient's. */
  async fillContact() {
    for (const [label, value] of Object.entries(NOOR))
      await this.page.getByLabel(label, { exact: true }).fill(value);
  }

  async expectFields(fields: Record<string, string>) {
    for (const [label, value] of Object.entries(fields))
      await expect(this.page.getByLabel(RegExp(`^${label}`))).toHaveValue(value);
  }

  /** From the login page. */
  async logIn(phone = newPhone()) {
    await this.fill({ "Phone number": phone });
    await this.press("Send me a code by SMS");
    await this.enterCode(phone);
    await this.press("Log in");
    await expect(this.page.getByRole("heading", { name: "What is your name?" })).toBeVisible();
    await this.fill({ Name: "Noor" });
    await this.press("Continue");
  }

  async enterCode(phone: string) {
    const field = this.page.getByLabel("Code", { exact: true });
    await field.waitFor();
    await field.fill(await customersAt(server()).codeSentTo(phone));
  }

  async expectOrder(...facts: (string | RegExp)[]) {
    await expect(this.page.getByRole("heading", { level: 1 })).toHaveText(/^Order #\d+$/);
    for (const fact of facts) await expect(this.page.getByRole("main")).toContainText(fact);
  }

  /** Without JavaScript, the day's times come after a press of their own. */
  async chooseSlot(dayIndex: number, time: RegExp) {
    const slot = this.page.getByLabel("Time", { exact: true });
    const before = await slot.inputValue();
    await this.page.getByLabel("Day", { exact: true }).selectOption({ index: dayIndex });
    if (!this.hasScripts) await this.press("Show this day's times");
    await expect(slot).not.toHaveValue(before);
    await slot.selectOption(await slot.getByRole("option", { name: time }).getAttribute("value"));
  }

  async fill(fields: Record<string, string>) {
    for (const [label, value] of Object.entries(fields))
      await this.page.getByLabel(label).fill(value);
  }
}

export const test = base.extend<{ shopper: Shopper; api: ReturnType<typeof apiAt> }>({
  baseURL: ({ browserName: _ }, use) => use(server().origin),
  api: ({ browserName: _ }, use) => use(apiAt(server())),
  shopper: ({ page, javaScriptEnabled }, use) => use(new Shopper(page, javaScriptEnabled)),
  // A stray error fails the test. The browser also logs each 4xx answer and dropped request, and
  // Remix logs its own abort of an answer that the next step overtook.
  page: async ({ page }, use) => {
    const errors: string[] = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => {
      const isStray =
        message.type() === "error" &&
        !/^(Failed to load resource|AbortError: )/.test(message.text());
      if (isStray) errors.push(message.text());
    });
    await use(page);
    expect(errors).toEqual([]);
  },
});

/** Holds the matching requests back until the returned function is called. */
export async function holdBack(page: Page, pattern: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(pattern, async (route) => {
    await released;
    await route.continue();
  });
  return release;
}
