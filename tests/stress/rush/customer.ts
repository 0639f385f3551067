import { setTimeout as sleep } from "node:timers/promises";
import { ORDER_STATUS } from "~/domain/order-codes";
import { PAYMENT_TYPE } from "~/domain/payment";
import { customersAt } from "../../support/customers";
import { placeOrder, problemsOn } from "../../support/ordering";
import type { Page } from "../../support/visitor";
import { follow } from "./afterwards";
import { Browser } from "./browser";
import { billOn, fillCart, takeWhatIsLeft, USED_UP } from "./cart";
import type { Entry } from "./diary";
import type { Plan } from "./plans";
import type { RushVenue } from "./venue";

const MOST_STEPS = 40;
const GUEST_EVERY = 5;

/** Someone who orders through the storefront's forms, and does what each page asks of them. */
export class Customer {
  private readonly phone: string;
  private readonly isGuest: boolean;
  private readonly browser: Browser;

  constructor(
    private readonly venue: RushVenue,
    index: number,
  ) {
    this.phone = `+965${50_000_000 + index}`;
    this.isGuest = index % GUEST_EVERY === GUEST_EVERY - 1;
    this.browser = new Browser(venue.addresses.origin, `192.0.2.${index + 1}`, venue.diary);
  }

  async arrive() {
    const { addresses, id } = this.venue;
    if (!this.isGuest)
      await customersAt(addresses).logInAs(this.browser, `/${id}/profile`, this.phone);
  }

  async orderAll(plans: Plan[]) {
    const waiting = [...plans];
    for (let plan = waiting.shift(); plan; plan = waiting.shift()) {
      const pair = plan.isPaired && !this.isGuest && waiting.shift();
      if (pair) {
        await this.topUp();
        await Promise.all([
          this.order(this.browser, { ...plan, pays: "wallet" }),
          this.order(this.browser.otherDevice(), { ...pair, pays: "wallet" }),
        ]);
        continue;
      }
      this.browser.mishap = plan.mishap;
      if (plan.pays === "wallet" && plan.topsUp && !this.isGuest) await this.topUp();
      await this.order(this.browser, plan);
    }
  }

  private async topUp() {
    const { browser, venue } = this;
    const offer = await browser.open(`/${venue.id}/wallet/1`);
    let page = await browser.submit(offer, "[value=buy-package]");
    for (let step = 0; !page.path.includes("/wallet/home"); step++) {
      if (step === MOST_STEPS) throw stuckAt(page);
      page = page.headers.location
        ? await this.payAndReturn(browser, page.headers.location)
        : await tryAgain(browser, page);
    }
    venue.diary.topUps.push(this.phone);
  }

  /** Ends with one confirmed order, after any that they left unpaid. */
  private async order(browser: Browser, plan: Plan): Promise<void> {
    const { diary } = this.venue;
    const entry: Entry = { plan, phone: this.phone, asked: [], granted: [], rounds: [] };
    diary.orders.set(plan.note, entry);
    browser.mishap = plan.mishap;
    const { page, sendAgain } = await this.checkOut(
      browser,
      entry,
      await fillCart(this.venue, browser, plan),
    );
    if (plan.lines.length > 1) await this.venue.staff.readCounts();
    if (!page) {
      entry.asked.push(ORDER_STATUS.cancelled);
      entry.granted.push(ORDER_STATUS.cancelled);
      await browser.send(this.venue.menu, { intent: "reset" });
      return this.order(browser, { ...plan, note: `${plan.note}-again`, pays: "cash" });
    }
    entry.confirmedId = orderIdOn(page);
    if (!page.text.includes(plan.note)) throw new Error(`${plan.note} was shown: ${page.text}`);
    diary.count("orders confirmed");
    if (plan.mishap === "back and resend") {
      diary.count("forms sent twice: back and resend");
      const again = await sendAgain();
      if (orderIdOn(again) !== entry.confirmedId) throw stuckAt(again);
    }
    await follow(this.venue, entry, async () =>
      /Cancelled/.test((await browser.submit(page, "[value=cancel-order]")).text),
    );
  }

  /** The order's page, or none if they left it unpaid. */
  private async checkOut(browser: Browser, entry: Entry, first: Page) {
    const { diary, slots } = this.venue;
    const { plan } = entry;
    const slot = slots[plan.wave];
    const day = new Date(slot).toLocaleDateString("en-CA", { timeZone: "Asia/Kuwait" });
    let time: object = plan.wantsSlot ? { when: "later", day, slot } : { when: "now" };
    let page = first;
    let sendAgain: () => Promise<Page>;
    const declined: string[] = [];
    for (let step = 0; !orderIdOn(page) || linkToPay(page); step++) {
      if (step === MOST_STEPS) throw stuckAt(page);
      const button = page.dom.querySelector(".place-order button");
      if (page.headers.location) {
        page = await this.atGateway(browser, plan, page, declined);
        if (!page) return {};
      } else if (button) {
        const problems = problemsOn(page).join();
        if (USED_UP.test(problems)) diary.count(`refused: coupon ${plan.wave}`);
        if (/wallet/.test(problems)) diary.count("refused: the wallet had changed");
        if (/now full/.test(problems)) {
          diary.count(`refused: slot ${plan.wave}`);
          time = { when: "now" };
        }
        const reduced = await takeWhatIsLeft(this.venue, browser, problems);
        const billBefore = entry.bill;
        const form = page;
        const paymentType = String(plan.pays === "online" ? PAYMENT_TYPE.knet : PAYMENT_TYPE.cash);
        const typed = { name: "Noor", phone: this.phone, note: plan.note, paymentType, ...time };
        if (!reduced) {
          entry.bill = billOn(form);
          sendAgain = () => placeOrder(browser, form, typed);
        }
        page = reduced ?? (await sendAgain());
        if (page.path.endsWith("?earlier")) {
          // Of two taps at once, one may be refused just before the other gets a freed place.
          if (plan.mishap !== "double tap") diary.count("refused, though it had been placed");
          entry.bill = billBefore ?? entry.bill;
        }
      } else page = await tryAgain(browser, page);
    }
    if (plan.atGateway.includes("charged twice")) for (const url of declined) this.pay(url);
    return { page, sendAgain };
  }

  private async atGateway(browser: Browser, { atGateway }: Plan, from: Page, declined: string[]) {
    const { tap, menu, diary } = this.venue;
    const url = from.headers.location;
    const back = new URL(tap.chargeAt(url).redirect.url).pathname;
    if (declined.length === 0) diary.count(`at the gateway: ${atGateway}`);
    if (atGateway === "walks away") {
      browser.cookies.delete(browser.cookie("cart")?.[0]);
      return undefined;
    }
    if (atGateway.startsWith("gives up")) {
      let page = await browser.open(back);
      for (let step = 0; page.dom.querySelector("[value=abandon]"); step++) {
        if (step === MOST_STEPS) throw stuckAt(page);
        page = await browser.submit(page, "[value=abandon]");
      }
      if (atGateway.includes("charged late")) this.pay(url);
      return undefined;
    }
    if (atGateway.startsWith("is declined") && declined.length === 0) {
      declined.push(url);
      tap.fail(tap.chargeAt(url));
      return browser.open(back);
    }
    if (atGateway !== "pays and closes the tab") return this.payAndReturn(browser, url);
    this.pay(url);
    return browser.open(`${menu}/checkout`);
  }

  private pay(url: string) {
    const { tap, diary } = this.venue;
    diary.paidAt.add(url);
    return tap.pay(tap.chargeAt(url));
  }

  private async payAndReturn(browser: Browser, url: string) {
    const charge = this.pay(url);
    const back = new URL(charge.redirect.url).pathname;
    const [page] = await Promise.all([browser.open(back), this.venue.notify(charge)]);
    return page;
  }
}

function orderIdOn({ path, status }: Page) {
  return status === 200 ? Number(/\/order\/(\d+)/.exec(path)?.[1]) || undefined : undefined;
}

function linkToPay({ dom }: Page) {
  return dom.querySelector("main a[href*='/payment/fail']")?.getAttribute("href");
}

/** On the page of a payment that is not made yet. */
async function tryAgain(browser: Browser, page: Page) {
  if (page.dom.querySelector("[value=pay]")) return browser.submit(page, "[value=pay]");
  if (linkToPay(page)) return browser.open(linkToPay(page));
  await sleep(500);
  return browser.open(page.path);
}

function stuckAt({ status, path, text }: Page) {
  return new Error(`A customer is stuck at ${path} (${status}): ${text}`);
}
