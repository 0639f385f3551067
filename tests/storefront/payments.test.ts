import { beforeEach, describe, expect, inject, test } from "vitest";
import { apiAt, CAKE, TEA } from "../support/api";
import { customersAt, WITH_WALLET } from "../support/customers";
import { deskOf } from "../support/desk";
import { NOOR, placeOrder, problemsOn } from "../support/ordering";
import { STRIPE_KEYS } from "../support/stand-ins/stripe";
import { fieldValue, type Page, Visitor } from "../support/visitor";

const server = inject("server");
const api = apiAt(server);
const { logInAs } = customersAt(server);

let venue: Awaited<ReturnType<typeof api.openVenue>>;
let guest: Visitor;
beforeEach(async () => {
  venue = await api.openVenue({
    ...WITH_WALLET,
    whatsapp: "+44 7700 900123",
    order_link: "whatsapp",
    coupons: [{ code: "ONCE", amount: 0.2, uses: 1 }],
  });
  guest = new Visitor(server.origin);
});

const answer = (visitor: Visitor, page: Page, intent: string) =>
  visitor.submit(page, `[value=${intent}]`);

async function checkout(count = 2) {
  await guest.open(venue.menu, { intent: "add-item", item: TEA, count });
  return guest.open(`${venue.menu}/checkout`);
}

const toGateway = async () => placeOrder(guest, await checkout(), { ...NOOR, paymentType: "4" });

describe("paying online", () => {
  test("a decline, then a retry, keeps the cart and charges once", async () => {
    const failed = await answer(guest, await toGateway(), "decline");
    expect([failed.path, failed.text]).toEqual([
      expect.stringMatching(/\/payment\/fail\?id=\d+$/),
      expect.stringContaining("did not go through"),
    ]);
    expect([
      await guest.cartLines(venue.menu),
      await venue.orders(),
      fieldValue(failed.dom, "paymentType"),
    ]).toEqual([["2 Tea"], [], "4"]);

    const order = await answer(guest, await answer(guest, failed, "pay"), "approve");
    expect(order.text).toMatch(/Order #1.*Sent to the venue.*KNET · Practice money.*practice-/);
    expect([await guest.cartLines(venue.menu), await venue.orders()]).toMatchObject([
      [],
      [{ transaction: { state: "paid", refunds: [] } }],
    ]);
  });

  test("giving a payment up frees the last unit at once, though a cached menu had it as sold out", async () => {
    const desk = await deskOf(api, venue.id);
    await desk.call(`items/${TEA}`, { count: 2 });
    const failed = await answer(guest, await toGateway(), "decline");
    // The menu is first read in this language while the order holds the stock.
    const inGerman = `${venue.menu}?lang=de`;
    expect((await guest.open(inGerman)).text).toContain("Ausverkauft");
    expect((await guest.open(`${venue.menu}/cart`)).text).toContain("Bestellung Nr. 1");
    await answer(guest, failed, "abandon");
    expect(await guest.cartLines(venue.menu)).toEqual(["2 Tea"]);
  });

  test("checkout leads to the order that is waiting, and giving that up frees its coupon for cash", async () => {
    await guest.open(`${venue.menu}?coupon=ONCE`);
    const form = await checkout();
    await answer(guest, await placeOrder(guest, form, { ...NOOR, paymentType: "1" }), "abandon");
    expect((await placeOrder(guest, form, NOOR)).text).toContain("The payment is not finished");
    const again = await answer(guest, await guest.open(`${venue.menu}/checkout`), "abandon");
    expect((await placeOrder(guest, again, { paymentType: "2" })).text).toMatch(
      /Order #2.*Coupon ONCE/,
    );
    expect(await venue.orders()).toHaveLength(1);
  });

  test("return and retry work in another browser, and the first one then finds its order", async () => {
    const bank = new Visitor(server.origin);
    const failed = await answer(bank, await toGateway(), "decline");
    const order = await answer(bank, await answer(bank, failed, "pay"), "approve");
    expect([order.path, order.text]).toEqual([
      expect.stringMatching(/\/order\/\d+$/),
      expect.stringContaining("Sent to the venue"),
    ]);
    expect([
      (await guest.open(`${venue.menu}/checkout`)).path,
      await guest.cartLines(venue.menu),
    ]).toEqual([order.path, []]);
  });

  test("what was added after a decline is not paid for, and only that stays in the cart", async () => {
    await answer(guest, await toGateway(), "decline");
    await guest.open(venue.menu, { add: TEA });
    await guest.open(venue.menu, { add: CAKE });
    const retry = await guest.open(`${venue.menu}/checkout`);
    expect(retry.text).toContain("covers only the order as it was placed");
    await answer(new Visitor(server.origin), await answer(guest, retry, "pay"), "approve");
    expect((await guest.open(`${venue.menu}/checkout`)).text).toMatch(
      /still in your cart.*Order #1/,
    );
    expect(await guest.cartLines(venue.menu)).toEqual(["1 Tea", "1 Cake"]);
  });

  test("the form of an order that was given up comes back, with what was typed", async () => {
    const form = await checkout();
    const failed = await answer(
      guest,
      await placeOrder(guest, form, { ...NOOR, paymentType: "1" }),
      "decline",
    );
    await answer(guest.copy(), failed, "abandon");
    const again = await placeOrder(guest, form, { ...NOOR, name: "Dana", paymentType: "2" });
    expect((await placeOrder(guest, again, {})).text).toMatch(/Dana.*Order #2|Order #2.*Dana/);
  });

  test("a coupon that the customer's own unpaid order holds says so", async () => {
    await guest.open(`${venue.menu}?coupon=ONCE`);
    await toGateway();
    expect((await guest.open(`${venue.menu}?coupon=ONCE`)).text).toContain(
      "Your unpaid order is holding",
    );
  });

  test("after a logout, the cart opens nothing of the customer who ordered it", async () => {
    await logInAs(guest, `/${venue.id}/profile`);
    const page = await placeOrder(guest, await checkout(), {
      ...NOOR,
      note: "Gate 4411",
      paymentType: "1",
    });
    await answer(new Visitor(server.origin), page, "approve");
    await guest.open(`/${venue.id}/account`, { intent: "log-out" });
    const form = await guest.open(`${venue.menu}/checkout`);
    const order = await placeOrder(guest, form, { ...NOOR, name: "Dana", paymentType: "2" });
    expect(order.text).toContain("Order #2");
    expect(form.html + order.text).not.toMatch(/Noor|4411/);
  });

  test("a method is offered only for an amount that its gateway can charge, and a gateway that fails loses nothing", async () => {
    venue = await api.openVenue({ payments: ["cash"] });
    await api.operate("gateways", {
      business: venue.id,
      gateway: "stripe",
      ...STRIPE_KEYS,
      secret_key: "sk_test_revoked",
    });
    await venue.republish({ payments: ["cash", "online"] });
    const methodsOn = ({ dom }: Page) =>
      dom.querySelectorAll("[name=paymentType]").map((input) => input.getAttribute("value"));
    await guest.open(venue.menu, { add: CAKE });
    expect(methodsOn(await guest.open(`${venue.menu}/checkout`))).toEqual(["2"]);
    await guest.open(venue.menu, { add: CAKE });
    const page = await placeOrder(guest, await guest.open(`${venue.menu}/checkout`), {
      ...NOOR,
      paymentType: "1",
    });
    expect([page.text, await guest.cartLines(venue.menu)]).toEqual([
      expect.stringMatching(/cannot reach the payment service.*Try again KD 2.010/),
      ["2 Cake"],
    ]);
  });
});

describe("the wallet", () => {
  beforeEach(async () => {
    expect((await guest.open(`/${venue.id}/wallet/1`)).text).toMatch(
      /KD 2.500 to spend, including KD 0.500 free.*Log in to buy.*No cash back/,
    );
    await logInAs(guest, `/${venue.id}/wallet/home`);
    const home = await answer(
      guest,
      await answer(guest, await guest.open(`/${venue.id}/wallet/1`), "buy-package"),
      "approve",
    );
    expect(home.text).toMatch(/Payment received.*Balance KD 2.500.*Top-up: Starter/);
  });

  test("it is used only when chosen, after the customer has seen what is left, and comes back on cancelling", async () => {
    const shown = await placeOrder(guest, await checkout(6), { useWallet: "on", paymentType: "1" });
    expect(problemsOn(shown)).toEqual([
      expect.stringContaining("amount left to pay after your wallet"),
    ]);
    expect(shown.text).toMatch(/The rest, KD 0.500, is paid in cash.*Place order KD 0.500/);
    const order = await placeOrder(guest, shown);
    expect(order.text).toMatch(/Left to pay ?KD 0.500.*Wallet · Cash/);
    expect((await answer(guest, order, "cancel-order")).text).toMatch(/Cancelled.*back in it/);
    expect((await guest.open(`/${venue.id}/wallet/history`)).text).toMatch(
      /Refund of order #1.*KD 2.500.*Order #1.*−KD 2.500/,
    );
  });

  test("a balance spent in another tab places no order", async () => {
    const shown = await guest.submit(await checkout(4), "#wallet [value=update]", {
      useWallet: "on",
    });
    const tab = guest.copy();
    await tab.open(venue.menu, { intent: "reset" });
    await tab.open(venue.menu, { intent: "add-item", item: TEA, count: 2 });
    await placeOrder(
      tab,
      await tab.submit(await tab.open(`${venue.menu}/checkout`), "#wallet [value=update]", {
        useWallet: "on",
      }),
    );
    const refused = await placeOrder(guest, shown);
    expect([problemsOn(refused).length, refused.text, await venue.orders()]).toMatchObject([
      1,
      expect.stringContaining("Place order KD 0.500"),
      [{}],
    ]);
  });
});
