// One browser takes random steps at three businesses. After each, what its pages show is checked
// against a plain model of "What a browser remembers" in docs/browser-memory.md.
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { DAY_MS, HOUR_MS } from "~/domain/duration";
import { apiAt, TEA } from "../support/api";
import { NOOR_AT_HOME, placeOrder } from "../support/ordering";
import { HILLS, OLD_TOWN } from "../support/places";
import { runs } from "../support/properties";
import { openFullChain, registerAt } from "../support/remembering";
import { startWithStandIns } from "../support/server";
import { cardNamesOn, fieldValue, Visitor } from "../support/visitor";

const { addresses: server, stop } = await startWithStandIns();
afterAll(stop);

const AREA_NAMES = { [OLD_TOWN]: "Old Town", [HILLS]: "Hills" };

/** It has a history, and a clock by which its cookies expire. */
class Browser extends Visitor {
  now = 0;
  readonly history: string[] = [];
  readonly #expiries = new Map<string, number>();

  async send(...asked: Parameters<Visitor["send"]>) {
    const page = await super.send(...asked);
    for (const cookie of page.headers["set-cookie"] ?? [])
      this.#expiries.set(
        cookie.split("=")[0],
        this.now + 1000 * Number(/Max-Age=(\d+)/.exec(cookie)[1]),
      );
    if (page.status === 200 && !asked[1]) this.history.push(page.path);
    return page;
  }

  wait(ms: number) {
    this.now += ms;
    for (const [name, expiry] of this.#expiries) if (expiry <= this.now) this.cookies.delete(name);
  }
}

class Business {
  teas = 0;
  hasCoupon = false;
  way = "delivery";
  slot: string | undefined;
  table: { name: string; usedAt: number } | undefined;
  area: number | undefined;
  streets: Record<number, string> = {};
  guestName = "";
  login: Awaited<ReturnType<typeof registerAt>> | undefined;
  /** The password was changed on another device, and this one has yet to find out. */
  isLoginStale = false;
  orders: { isGuests: boolean }[] = [];

  constructor(
    readonly chain: Awaited<ReturnType<typeof openFullChain>>,
    readonly accounts: Business["login"][],
  ) {}

  /** Any page of a way to order. */
  visit(way: string, now: number) {
    this.way = way;
    if (this.table) this.table.usedAt = now;
  }

  endOrder() {
    Object.assign(this, { teas: 0, hasCoupon: false, slot: undefined });
  }

  endLogin() {
    const orders = this.orders.filter(({ isGuests }) => isGuests);
    Object.assign(this, {
      login: undefined,
      isLoginStale: false,
      area: undefined,
      streets: {},
      guestName: "",
      orders,
    });
  }
}

interface World {
  browser: Browser;
  businesses: Business[];
  filteredAt: number | undefined;
}

const pathOf = ({ chain, way }: Business, page = "") => `/${chain.id}/${way}${page}`;

/** Each does nothing where a customer could not take it. `pick` chooses among its variants. */
const STEPS: Record<string, (world: World, at: Business, pick: number) => Promise<void>> = {
  async "add a tea"({ browser }, at) {
    await browser.open(pathOf(at), { add: TEA });
    at.visit(at.way, browser.now);
    at.teas++;
  },
  async "open a way"({ browser }, at, pick) {
    at.visit(["delivery", "car_pickup", "dinein"][pick % 3], browser.now);
    await browser.open(pathOf(at));
  },
  async "follow a coupon's link"({ browser }, at) {
    await browser.open(`/${at.chain.id}?coupon=TEN`);
    at.hasCoupon = true;
  },
  async "choose a time"({ browser }, at) {
    at.visit("car_pickup", browser.now);
    [at.slot] = await at.chain.slots("car_pickup").then((slots) => slots.slice(60));
    await browser.open(pathOf(at, "/time"), { intent: "save-time", when: "later", slot: at.slot });
  },
  async "empty the cart"({ browser }, at) {
    await browser.open(pathOf(at, "/cart"), { intent: "reset" });
    at.visit(at.way, browser.now);
    at.endOrder();
  },
  async "scan a table"({ browser }, at, pick) {
    at.table = { name: String(1 + (pick % 2)), usedAt: browser.now };
    at.way = "dinein";
    await browser.open(`/${at.chain.id}?table=${at.table.name}`);
  },
  async "leave the table"({ browser }, at) {
    Object.assign(at, { way: "dinein", table: undefined });
    await browser.open(pathOf(at), { intent: "leave-table" });
  },
  async "type an address"({ browser }, at, pick) {
    if (at.isLoginStale) return;
    at.visit("delivery", browser.now);
    at.area = pick % 2 ? OLD_TOWN : HILLS;
    await browser.open(pathOf(at, "/area"), { intent: "choose-area", area: at.area });
    if (at.teas === 0 || pick % 5 === 0) return;
    at.streets[at.area] = `Street ${pick}`;
    const form = await browser.open(pathOf(at, "/checkout"));
    await browser.submit(form, "[value=back-to-cart]", { address_street: at.streets[at.area] });
  },
  async "place an order"({ browser }, at, pick) {
    if (at.teas === 0 || at.isLoginStale) return;
    at.visit(at.table && !at.slot ? "dinein" : "car_pickup", browser.now);
    const typed = at.login ? {} : { name: `Guest ${pick}`, phone: NOOR_AT_HOME.phone };
    const { text } = await placeOrder(browser, await browser.open(pathOf(at, "/checkout")), typed);
    expect(text).toMatch(
      at.way === "dinein" ? RegExp(`Order #.*Table ?${at.table.name}`) : /Order #/,
    );
    at.guestName = typed.name ?? "";
    at.orders.push({ isGuests: !at.login });
    at.endOrder();
  },
  async "log in or out"({ browser }, at, pick) {
    if (at.login) {
      await browser.open(
        `/${at.chain.id}/account`,
        at.isLoginStale ? undefined : { intent: "log-out" },
      );
      return at.endLogin();
    }
    at.login = at.accounts[pick % 2];
    const { phone, password } = at.login;
    await browser.open(`/${at.chain.id}/login`, { intent: "log-in", phone, password });
  },
  async "change the account elsewhere"(_world, at, pick) {
    if (pick % 3) return at.login?.rename(`Renamed ${pick}`);
    await at.login?.changePassword();
    at.isLoginStale = Boolean(at.login);
  },
  async "set or clear the filter"(world, at, pick) {
    const intent = pick % 3 ? "set-filter" : "clear-filter";
    await world.browser.open(pathOf(at, "/search?q=a"), { intent, without: "nuts" });
    at.visit(at.way, world.browser.now);
    world.filteredAt = pick % 3 ? world.browser.now : undefined;
  },
  async "go back"({ browser, businesses }, _at, pick) {
    const path = browser.history
      .filter((each) => !/checkout|account|login|order|area/.test(each))
      .at(-2 - (pick % 3));
    if (!path) return;
    await browser.open(path);
    const [, id, way] = path.split(/[/?]/);
    if (/^(delivery|car_pickup|dinein)$/.test(way))
      businesses.find(({ chain }) => chain.id === id).visit(way, browser.now);
  },
  async "let time pass"(world, _at, pick) {
    world.browser.wait([2, 2, 4, 25][pick % 4] * HOUR_MS);
    const { now } = world.browser;
    for (const each of world.businesses)
      if (now - each.table?.usedAt >= 3 * HOUR_MS) each.table = undefined;
    if (now - world.filteredAt >= DAY_MS) world.filteredAt = undefined;
  },
};

/** In a copy of the browser, so that looking changes nothing. */
async function shownAt(browser: Browser, { chain }: Business) {
  const tab = browser.copy();
  const account = await tab
    .open(`/${chain.id}/account`)
    .then(() => tab.open(`/${chain.id}/account`));
  const way = account.dom.querySelectorAll(".tabs a")[1].getAttribute("href").split("/")[2];
  const dinein = await tab.open(chain.dinein);
  const teas = Number.parseInt((await tab.cartLines(chain.menu))[0] ?? "0", 10);
  const menu = await tab.open(chain.delivery, { add: TEA });
  const place = menu.dom.querySelector(".place strong").text;
  const checkout = await tab.open(
    `${place === "Choose your area" ? chain.menu : chain.delivery}/checkout`,
  );
  return {
    way,
    teas,
    place,
    table: /Table (\d)/.exec(dinein.text)?.[1],
    offersNuts: cardNamesOn(dinein).includes("Cake"),
    hasCoupon: checkout.text.includes("Coupon TEN"),
    slot:
      fieldValue(checkout.dom, "when") === "later" ? fieldValue(checkout.dom, "slot") : undefined,
    name: fieldValue(checkout.dom, "name") ?? "",
    street: fieldValue(checkout.dom, "address_street") ?? "",
    orders: account.text.match(/Order #/g)?.length ?? 0,
  };
}

function expectedAt({ filteredAt }: World, business: Business) {
  const at = Object.assign(new Business(business.chain, []), business);
  if (at.isLoginStale) at.endLogin();
  return {
    way: at.way,
    teas: at.teas,
    place: AREA_NAMES[at.area] ?? "Choose your area",
    table: at.table?.name,
    offersNuts: filteredAt === undefined,
    hasCoupon: at.hasCoupon,
    slot: at.slot,
    name: at.login?.name ?? at.guestName,
    street: at.streets[at.area] ?? "",
    orders: at.orders.length,
  };
}

async function openBusiness() {
  const chain = await openFullChain(apiAt(server));
  return new Business(chain, [
    await registerAt(server, chain.id, "Dana"),
    await registerAt(server, chain.id, "Omar"),
  ]);
}

const COMMON = ["add a tea", "add a tea", "type an address", "log in or out", "place an order"];
const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS), ...COMMON), fc.nat(2), fc.nat(59));

test("a browser remembers each thing for its owner, and no longer than the rules say", {
  timeout: 3_600_000,
}, async () => {
  const walk = fc.noBias(fc.array(step, { minLength: 60, maxLength: 60 }));
  const property = fc.asyncProperty(walk, async (steps) => {
    const businesses = [await openBusiness(), await openBusiness(), await openBusiness()];
    const world: World = { browser: new Browser(server.origin), businesses, filteredAt: undefined };
    for (const [index, [name, where, pick]] of steps.entries()) {
      await STEPS[name](world, businesses[where], pick);
      const shown = await Promise.all(businesses.map((each) => shownAt(world.browser, each)));
      expect(shown, `step ${index}: ${name}`).toEqual(
        businesses.map((each) => expectedAt(world, each)),
      );
      expect(world.browser.cookieHeader.length).toBeLessThan(7000);
    }
  });
  await fc.assert(property, { ...runs(2), endOnFailure: true });
});
