import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { dateInZone } from "~/domain/time-zone";
import { apiAt } from "../support/api";
import { runSufra } from "../support/command";
import { folderWith } from "../support/folders";
import { FORMAT_1, ISSUED, OLD_SECRET, restoreDataFolder, returning } from "../support/format-1";
import { placeOrder } from "../support/ordering";
import { startServer, startWithStandIns } from "../support/server";
import { startReceiver } from "../support/stand-ins/receiver";
import { fieldValue, type Visitor } from "../support/visitor";

const NEW_SECRET = "the-secret-that-replaces-the-fixture's";
const MENU = "/old-mill/car_pickup";
const CART = ["2 Tea", "1 Coffee"];
const CAR = { carModel: "Corolla", carColor: "White" };

function serving(dump: string, cookieSecrets?: string) {
  const server = {} as Awaited<ReturnType<typeof startWithStandIns>>;
  let dataFolder: string;
  beforeAll(async () => {
    dataFolder = await restoreDataFolder(dump);
    Object.assign(server, await startWithStandIns({ dataFolder, cookieSecrets, cacheSeconds: 0 }));
  });
  afterAll(async () => {
    await server.stop();
    rmSync(dataFolder, { recursive: true, force: true });
  });
  return { server, browserOf: (who: string) => returning(who, server.addresses.origin) };
}

describe("a data folder from migration 0005", () => {
  const { server, browserOf } = serving("database-0005.sql");

  test("every later migration runs, and leaves no reference broken", async () => {
    const rowsOf = async (query: string) => (await server.database.prepare(query).raw()).flat();
    expect(await rowsOf("select name from d1_migrations order by id")).toEqual(
      readdirSync("workers/api/db/migrations").filter((name) => name.endsWith(".sql")),
    );
    expect(await rowsOf("pragma foreign_key_check")).toEqual([]);
  });

  test("a customer is still logged in, with their orders, wallet and address", async () => {
    const customer = browserOf("customer");
    const textOf = async (path: string) => (await customer.open(`/old-mill/${path}`)).text;
    expect(await textOf("order/1")).toMatch(/Order #1.*4 × Tea.*Coupon ONCE.*KD 1.800.*Gate 2/);
    expect(await textOf("order/2")).toMatch(
      /Order #2.*Loaf.*KD 2.300.*KNET · Practice money.*Palm Street/,
    );
    expect(await textOf("wallet/home")).toMatch(
      /Balance KD 4.200 Practice money.*Order #1.*Top-up: Starter/,
    );
    expect(await textOf("locations")).toContain("Palm Street");
    expect(await textOf("delivery")).toContain("Mill Quarter");
    expect((await customer.open("/old-mill/payment/fail?id=2")).path).toBe("/old-mill/order/2");
    expect(await textOf("car_pickup?coupon=ONCE")).toContain("used up");
  });

  test("their cart keeps its lines, coupon and table", async () => {
    const customer = browserOf("customer");
    expect(await customer.cartLines(MENU)).toEqual(CART);
    expect((await customer.open(`${MENU}/cart`)).text).toMatch(/Large.*Oat.*ساخن جدًا.*TENTH/);
    expect(fieldValue((await customer.open("/old-mill/dinein/checkout")).dom, "table")).toBe("1");
  });

  test("a guest keeps their order, filter and theme, and a passcode that was sent still logs in", async () => {
    const guest = browserOf("guest");
    expect((await guest.open("/old-mill/order/3")).text).toMatch(/Order #3.*Dana/);
    const menu = await guest.open(MENU);
    expect([fieldValue(menu.dom, "diet"), menu.html.includes("#1f4e6b")]).toEqual(["vegan", true]);
    expect(menu.text).not.toContain("Coffee");

    const newcomer = browserOf("newcomer");
    const asked = await newcomer.open("/old-mill/login");
    expect(asked.text).toMatch(/\p{Script=Arabic}/u);
    await newcomer.submit(asked, "[value=verify-passcode]", { passcode: ISSUED.passcode });
    expect(Boolean(newcomer.cookie("session"))).toBe(true);
  });

  test("new orders are numbered after the old ones, from the same wallet and with no new passcode", async () => {
    const [customer, guest] = [browserOf("customer"), browserOf("guest")];
    const form = await customer.open(`${MENU}/checkout`);
    const shown = await customer.submit(form, "#wallet [value=update]", { useWallet: "on" });
    expect((await placeOrder(customer, shown)).text).toMatch(/Order #4.*Total KD 2.430/);
    expect((await customer.open("/old-mill/wallet/home")).text).toContain("Balance KD 1.770");

    await guest.open(MENU, { add: 2 });
    const next = await placeOrder(guest, await guest.open(`${MENU}/checkout`));
    expect(next.text).toMatch(/Order #5.*Dana/);
  });

  test("an old payment is refunded when the old owner key rejects its order", async () => {
    await apiAt(server.addresses).operate("orders/2/status", { status: 2 }, ISSUED.ownerKey);
    const textOf = async () => (await browserOf("customer").open("/old-mill/order/2")).text;
    await expect.poll(textOf, { timeout: 30_000 }).toContain("has been refunded");
  });

  test("the owner's folder imports, and carts keep their meaning", async () => {
    const words = ["import", join(FORMAT_1, "venue"), "--remote", server.addresses.api];
    const { output, errors, status } = await runSufra(folderWith(), words, {
      SUFRA_KEY: ISSUED.ownerKey,
    });
    expect(status, errors).toBe(0);
    expect(output).toContain("~ reservations");
    expect(output).not.toMatch(/^[-+~] (item|category)/m);
    const customer = browserOf("customer");
    expect(await customer.cartLines(MENU)).toEqual(CART);
    const picture = (await customer.open(MENU)).dom.querySelector("main img").getAttribute("src");
    expect((await customer.send(picture)).headers["content-type"]).toBe("image/webp");
  });
});

describe("a data folder from migration 0007, with a new cookie secret in front of its own", () => {
  const { server, browserOf } = serving("database-0007.sql", `${NEW_SECRET},${OLD_SECRET}`);

  test("a diner keeps their reservation, preferences and tracked purchase", async () => {
    const diner = browserOf("diner");
    diner.cookies.delete("sufra_session");
    const order = await diner.open("/old-mill/order/4");
    expect(order.html).toMatch(/G-FIXTURE01.*purchase|purchase.*G-FIXTURE01/s);
    expect(order.dom.querySelector(".consent")).toBeNull();
    const settings = await diner.open("/old-mill/settings");
    expect(settings.dom.querySelector("[value=dark-on][aria-current=true]")).not.toBeNull();
    expect((await diner.open("/old-mill/reservation/success/1")).text).toMatch(
      /Reservation #1.*3 guests.*Window.*A birthday/,
    );
  });

  test("the desk opens, with feedback that is not stored again when it is sent again", async () => {
    const diner = browserOf("diner");
    const typed = { rate: "5", comment: "Lovely crust", "answer-1": "5" };
    await diner.submit(await diner.open("/old-mill/Feedback"), "[value=send-feedback]", typed);
    const staff = browserOf("staff");
    expect((await staff.open("/desk")).text).toMatch(/#2.*#3.*#4/);
    expect((await staff.open("/desk/feedback")).text.match(/Lovely crust/g)).toHaveLength(1);
  });

  test("old orders are found, lose units with their tax, and count in their day's report", async () => {
    const operate = async (path: string, body?: object) =>
      (await apiAt(server.addresses).operate(path, body, ISSUED.ownerKey)).body;
    const first = (await operate("orders?business=old-mill")).orders.at(-1);
    const staff = browserOf("staff");
    expect((await staff.open("/desk/orders?q=dana")).text).toMatch(/#3.*Dana/);
    const { order } = await operate("orders/1/amend", {
      amendments: 0,
      remove: [{ line: 0, quantity: 1 }],
    });
    expect([order.as_placed.amounts, order.amounts.total]).toEqual([
      first.amounts,
      first.amounts.total * 0.75,
    ]);
    const day = dateInZone(Date.parse(first.created_at), "Asia/Kuwait");
    expect((await operate(`report?business=old-mill&day=${day}`)).totals[0].amounts.removed).toBe(
      first.amounts.total / 4,
    );
  });

  test("the stored gateway keys take a payment, and the stored secret signs a webhook", async () => {
    const receiver = Object.assign(await startReceiver(), { secret: ISSUED.webhookSecret });
    onTestFinished(() => void receiver.stop());
    await server.database
      .prepare("update webhook_endpoints set url = ?")
      .bind(receiver.origin)
      .run();
    const guest = browserOf("guest");
    await guest.open(MENU, { add: 2 });
    const form = await guest.checkoutForm(MENU, { ...CAR, phone: "50000002", paymentType: "4" });
    const { location } = (await guest.send(`${MENU}/checkout`, form)).headers;
    const { redirect } = server.tap.pay(server.tap.chargeAt(location));
    expect((await guest.open(new URL(redirect.url).pathname)).text).toMatch(/Order #5.*Paid/);
    await expect
      .poll(() => receiver.log, { timeout: 30_000 })
      .toMatchObject([{ type: "order.placed", orderId: 5, isSigned: true }]);
  });

  test("whoever has opened a page since keeps their cart and login when the old secret is dropped", async () => {
    const [active, absent] = [browserOf("customer"), browserOf("customer")];
    await active.open(MENU);
    const later = await startServer({
      apiBaseUrl: server.addresses.api,
      cookieSecrets: NEW_SECRET,
    });
    onTestFinished(later.stop);
    const stateOf = async (visitor: Visitor) => [
      await visitor.cartLines(MENU),
      (await visitor.open("/old-mill/wallet/home")).path,
    ];
    const kept = [CART, "/old-mill/wallet/home"];
    expect(await stateOf(absent.copy())).toEqual(kept);
    expect(await stateOf(active.copy(later.addresses.origin))).toEqual(kept);
    expect(await stateOf(absent.copy(later.addresses.origin))).toEqual([
      [],
      expect.stringContaining("/login"),
    ]);
  });
});
