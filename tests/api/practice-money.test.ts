import { afterAll, expect, test } from "vitest";
import { deskOf } from "../support/desk";
import { pathOf, startPaying } from "../support/paying";
import { STRIPE_KEYS } from "../support/stand-ins/stripe";
import { Visitor } from "../support/visitor";

const { server, api, customers, openShop, pay, comeBack, stored } = await startPaying();
afterAll(server.stop);

const storeKeys = ({ id }) =>
  api.operate("gateways", { business: id, gateway: "stripe", ...STRIPE_KEYS });
const fromWallet = async (customer, shop, teas: number) =>
  (await customer.send("webapp/order", customers.teaOrder(shop, teas, { use_wallet: true }))).body
    .order;

test("practice credit stops paying once there is a real gateway, and never turns into real credit", async () => {
  const shop = await openShop([]);
  const noor = await customers.logIn(shop);
  await noor.topUp();
  const practised = await fromWallet(noor, shop, 1);
  expect([practised.practice_amount, (await noor.profile()).wallet]).toMatchObject([
    0.5,
    { practice: true, balance: [{ amount: 2 }] },
  ]);

  await storeKeys(shop);
  expect((await noor.profile()).wallet).toMatchObject({
    practice: false,
    balance: [{ amount: 0 }],
    onHoldBalance: 0,
  });
  expect((await fromWallet(noor, shop, 1)).amounts).toMatchObject({ wallet: 0, due: 0.5 });
  await api.operate(`orders/${practised.id}/status`, { status: 2 });
  expect(await noor.balance()).toBe(0);

  const { transaction } = (
    await noor.send("webapp/wallet/purchase", { branch_id: shop.branchId, package_id: 1 })
  ).body;
  server.stripe.pay(server.stripe.chargeAt((await pay(transaction)).body.transaction.url));
  await comeBack(transaction);
  expect(await fromWallet(noor, shop, 8)).toMatchObject({
    practice_amount: 0,
    amounts: { wallet: 2.5, due: 1.5 },
  });
  expect((await noor.profile()).wallet.creditHistory.map(({ practice }) => practice)).toEqual([
    false,
    false,
    true,
    true,
    true,
  ]);
});

test("a practice payment that was open, or approved and not yet back, is not paid beside a real gateway", async () => {
  const shop = await openShop([]);
  const [open, approved] = [(await shop.place()).order, (await shop.place()).order];
  const approve = ({ transaction }) =>
    api.call(`${pathOf(transaction)}/practice`, { approve: true });
  for (const order of [open, approved]) await pay(order.transaction);
  await approve(approved);
  await storeKeys(shop);
  expect((await approve(open)).status).toBe(404);
  for (const { transaction } of [open, approved])
    expect((await comeBack(transaction)).state).toBe("failed");
  expect(await shop.kitchen()).toEqual([]);
  expect((await pay(open.transaction)).body.transaction.url).toContain(server.stripe.origin);
});

test("practice money is marked wherever staff or the customer read of it", async () => {
  const shop = await openShop([]);
  const browser = new Visitor(server.addresses.origin);
  await customers.logInAs(browser, `/${shop.id}/profile`);
  const gateway = await browser.submit(
    await browser.open(`/${shop.id}/wallet/1`),
    "[value=buy-package]",
  );
  await browser.submit(gateway, "[value=approve]");
  await browser.open(shop.menu, { add: 1 });
  const checkout = await browser.submit(
    await browser.open(`${shop.menu}/checkout`),
    "#wallet [value=update]",
    { useWallet: "on" },
  );
  expect(checkout.text).toContain("KD 2.500 (practice money)");
  const { path } = await browser.submit(checkout, "[value=place-order]");
  const id = path.split("/").at(-1);
  const pages = [
    `order/${id}`,
    `orders/details?id=${id}`,
    `orders/status?id=${id}`,
    "orders/history",
    "wallet/home",
    "wallet/history",
    "account",
    "profile",
  ];
  for (const page of pages)
    expect((await browser.open(`/${shop.id}/${page}`)).text, page).toMatch(/practice money/i);

  const { order } = await shop.place();
  await pay(order.transaction);
  await api.call(`${pathOf(order.transaction)}/practice`, { approve: true });
  await comeBack(order.transaction);
  expect(await stored(order)).toMatchObject({
    practice_amount: 1,
    transaction: { practice: true },
  });
  const staff = new Visitor(server.addresses.origin);
  const board = await staff.open((await deskOf(api, shop.id)).link);
  expect(board.text.match(/KD [\d.]+ of this order is practice money/g)).toHaveLength(2);
  const ticket = await staff.open(`/desk/ticket/${order.id}`);
  expect(ticket.text).toContain("No real money was taken");
  expect(board.text + ticket.text).not.toMatch(/Paid KD|Collect KD/);

  await storeKeys(shop);
  expect((await staff.open("/desk")).text).toMatch(
    /Collect KD 0.500 · Cash.*Collect KD 1.000 · Cash/,
  );
  expect((await staff.open(`/desk/ticket/${order.id}`)).text).toContain("Collect KD 1.000");
  for (const page of ["home", "history"])
    expect((await browser.open(`/${shop.id}/wallet/${page}`)).text).toContain(
      "KD 2.000 of practice money no longer counts",
    );
});
