import { expect, inject, test } from "vitest";
import { apiAt, CAKE, TEA } from "../support/api";
import { customersAt, WITH_WALLET } from "../support/customers";
import { deskOf } from "../support/desk";
import { NOOR, placeOrder, problemsOn } from "../support/ordering";
import { withTabs } from "../support/parties";
import { hostGroup, invitationOn, joinAs, plain, sitDown } from "../support/together";
import { Visitor } from "../support/visitor";

const server = inject("server");
const api = apiAt(server);
const browser = () => new Visitor(server.origin);

async function openTable(dinein = {}) {
  const venue = await api.openVenue(WITH_WALLET);
  await venue.republish(withTabs(venue.id, dinein));
  const [table, desk] = [await sitDown(browser(), venue.id), await deskOf(api, venue.id)];
  const [{ tab }] = await venue.orders();
  return {
    ...table,
    venue,
    desk,
    tabId: tab.id,
    staff: (change: string, body = {}) => desk.call(`tabs/${tab.id}/${change}`, body),
    async round(guest: Visitor, add: number) {
      await guest.send(table.menu, { add });
      return guest.open(`${table.menu}/cart`);
    },
  };
}

test("a further round has one button and no field to fill in, and is placed once", async () => {
  const { venue, invitation, round, bill, order } = await openTable();
  expect(order.text).toContain("On the table’s bill");
  const dana = await joinAs(server.origin, invitation, "Dana");
  const cart = await round(dana, CAKE);
  expect(cart.dom.querySelectorAll("#checkout input:not([type=hidden]), #checkout select")).toEqual(
    [],
  );
  for (const tab of [dana.copy(), dana])
    expect((await placeOrder(tab, cart)).text).toMatch(/Order #2.*Table ?1/);
  expect(plain(await dana.open(bill))).toMatch(/Left to pay KD 2\.005.*Pay for my items KD 1\.005/);
  expect(await venue.orders()).toHaveLength(2);
});

test("a guest who has taken an equal share is not asked to pay for their own items too", async () => {
  const { host, invitation, round, bill } = await openTable();
  const dana = await joinAs(server.origin, invitation, "Dana");
  await placeOrder(dana, await round(dana, CAKE));
  const share = await dana.open(`${bill}/pay?part=equal&ways=4`);
  await dana.submit(share, "[value=pay-share]", { method: "cash" });
  expect(plain(await dana.open(bill))).not.toContain("Pay for my items");
  expect(plain(await host.open(bill))).toContain("Pay for my items KD 1.000");
});

test("the printed code alone shows no bill and no name, and an order from it opens another tab", async () => {
  const { venue, bill } = await openTable();
  const stranger = browser();
  const pages = [
    await stranger.open(`/${venue.id}?table=1`),
    await stranger.open(`${bill}?table=1`),
    await stranger.open(`${bill}/pay?part=all`),
  ];
  expect(pages.map(({ html }) => html.includes("Noor"))).toEqual([false, false, false]);
  expect(pages[2].text).toContain("There is no bill on this phone");
  await sitDown(stranger, venue.id);
  expect(plain(await stranger.open(bill))).toContain("Left to pay KD 1.000");
});

test("a declined card frees its share at once, and a form that is sent twice pays once", async () => {
  const { host, bill, venue } = await openTable();
  const pay = `${bill}/pay?part=equal&ways=2`;
  const gateway = await host.submit(await host.open(pay), "[value=pay-share]", { tip: "10" });
  expect(plain(gateway)).toContain("KD 0.550");
  expect((await host.open(pay)).text).toContain("is not finished");
  expect(plain(await host.submit(gateway, "[value=decline]"))).toMatch(
    /did not go through.*Pay it all KD 1\.000/,
  );

  await customersAt(server).logInAs(host, `/${venue.id}/wallet/home`);
  await host.submit(
    await host.submit(await host.open(`/${venue.id}/wallet/1`), "[value=buy-package]"),
    "[value=approve]",
  );
  const form = await host.open(pay);
  for (const tab of [host.copy(), host, host])
    expect(plain(await tab.submit(form, "[value=pay-share]", { method: "wallet" }))).toMatch(
      /Your payment is on the bill.*Left to pay KD 0\.500/,
    );
  expect(plain(await host.open(`/${venue.id}/wallet/home`))).toMatch(
    /KD 2\.000.*Paid towards a table’s bill.*Practice money/,
  );
});

test("a guest whose amount has changed, or whose lines were taken, pays nothing and is told", async () => {
  const { host, bill, invitation, round } = await openTable();
  const dana = await joinAs(server.origin, invitation, "Dana");
  const [all, own] = [
    await dana.open(`${bill}/pay?part=all`),
    await host.open(`${bill}/pay?part=own`),
  ];
  await placeOrder(host, await round(host, TEA));
  const again = await dana.submit(all, "[value=pay-share]", { method: "cash" });
  expect([problemsOn(again), plain(again)]).toEqual([
    [expect.stringContaining("bill has just changed")],
    expect.stringContaining("KD 1.500"),
  ]);
  await dana.submit(again, "[value=pay-share]");
  expect(plain(await host.submit(own, "[value=pay-share]"))).toMatch(
    /someone is paying it.*Others at the table are paying KD 1\.500/,
  );
  expect((await host.open(`${bill}/pay?part=lines`)).text).toContain(
    "Choose what you want to pay for",
  );
});

test.each([{}, { fast_checkout: true }])(
  "a round for a tab that staff have closed is not sent, and the next order starts clean: %o",
  async (dinein) => {
    const { host, venue, menu, bill, round, staff } = await openTable(dinein);
    const cart = await round(host, CAKE);
    await staff("close", { unpaid: 1 });
    expect((await placeOrder(host, cart)).text).toContain("so this order was not sent");
    expect((await host.open(bill)).text).toContain("closed before it was paid in full");
    await placeOrder(host, await host.open(`${menu}/checkout`), { table: "2" });
    expect(plain(await host.open(bill))).toMatch(/Table 2 Noor Left to pay KD 1\.005/);
    expect(await venue.orders()).toHaveLength(2);
  },
);

test("another table's code leaves an unpaid tab where it is, and begins a new visit once that is paid", async () => {
  const { host, venue, round, staff } = await openTable();
  expect((await host.open(`/${venue.id}?table=2`)).text).toContain("unpaid bill at another table");
  await staff("move", { table_id: 3 });
  expect((await round(host, TEA)).text).toContain("This goes to table 3");
  await staff("record", { amount: 1, method: "cash" });
  const { text } = await host.open(`/${venue.id}?table=2`);
  expect([text.includes("Table 2"), host.cookie("tab")]).toEqual([true, undefined]);
});

test("a round's own link opens the bill on a second device", async () => {
  const { venue } = await openTable();
  const [{ id, ref }] = await venue.orders();
  const laptop = browser();
  const order = await laptop.open(`/${venue.id}/order/${id}?ref=${ref}`);
  expect(plain(await laptop.submit(order, "[value=open-bill]"))).toContain("Left to pay KD 1.000");
});

test("an order for later is no round, so its form comes back to ask for a payment", async () => {
  const { venue, menu } = await openTable({ scheduling: {} });
  const guest = browser();
  await guest.send(menu, { add: TEA });
  const later = { ...NOOR, table: "2", when: "later" };
  const again = await placeOrder(guest, await guest.open(`${menu}/checkout`), later);
  expect(problemsOn(again)).toEqual([expect.stringContaining("Choose how to pay")]);
  await placeOrder(guest, again);
  expect((await venue.orders())[0]).toMatchObject({ status: 10, tab: null, payment_type: 2 });
});

test("the desk names a wrong amount, records a payment once, and will not close over a round that it has not seen", async () => {
  const { host, desk, tabId, round } = await openTable();
  const staff = browser();
  await staff.open(desk.link);
  const page = await staff.open(`/desk/tables/${tabId}`);
  const record = (amount: string) => staff.submit(page, "[name=method][value=cash]", { amount });
  expect(problemsOn(await record("2"))).toEqual([
    expect.stringContaining("Enter anything more as a tip"),
  ]);
  await record("0,4");
  const paid = await record("0,4");
  expect(plain(paid)).toContain("Left to pay KD 0.600");
  await placeOrder(host, await round(host, TEA));
  const closing = await staff.submit(paid, "[name=intent][value=close-tab]");
  expect([problemsOn(closing), plain(closing)]).toEqual([
    [expect.stringContaining("has just changed")],
    expect.stringContaining("KD 1.100 has not been paid"),
  ]);
});

test("the desk marks as practice money only what practice money paid, and takes cash off again", async () => {
  const { host, bill, desk, tabId } = await openTable();
  const staff = browser();
  await staff.open(desk.link);
  const figures = async () =>
    plain(await staff.open(`/desk/tables/${tabId}`)).match(/Total KD 1\.000 (.*?) Left to pay/)[1];
  const gateway = await host.submit(
    await host.open(`${bill}/pay?part=equal&ways=2`),
    "[value=pay-share]",
    { tip: "10" },
  );
  expect(await figures()).toBe("Paid KD 0.000");
  await host.submit(gateway, "[value=approve]");
  const page = await staff.open(`/desk/tables/${tabId}`);
  const paid = await staff.submit(page, "[name=method][value=cash]", { amount: "0.3" });
  expect(await figures()).toBe("Paid KD 0.300 Paid · Practice money KD 0.500");
  expect(paid.dom.querySelector(".party-payments summary.button").text).toBe("Remove this payment");
  await staff.submit(paid, "[name=intent][value=undo-payment]");
  expect(await figures()).toBe("Paid · Practice money KD 0.500");
});

test("a round's page leads to the bill and the invitation, and so does the empty cart to the bill", async () => {
  const { host, order, menu, bill } = await openTable();
  expect(order.text).toMatch(
    /View the bill.*Invite your table.*Being prepared.*Anyone who chose to pay for these items/,
  );
  const page = await host.submit(order, "[value=open-invitation]");
  expect(page.text).toMatch(/Invite your table.*Orders/);
  expect(page.dom.querySelector("#invite[open]")).not.toBeNull();
  const cart = await host.open(`${menu}/cart`);
  expect(plain(cart.dom.querySelector(`main a[href="${bill}"]`))).toContain("KD 1.000 left to pay");
});

test("an equal share says what it divides, and no two choices are the same", async () => {
  const { host, bill, staff } = await openTable();
  await staff("record", { amount: 0.8, method: "cash" });
  const page = await host.open(bill);
  expect(page.dom.querySelectorAll("#ways option").map(plain).slice(0, 3)).toEqual([
    "2 · KD 0.200",
    "6 · KD 0.167",
    "7 · KD 0.143",
  ]);
  for (const each of [page, await host.open(`${bill}/pay?part=equal&ways=2`)])
    expect(plain(each)).toContain(
      "The total of KD 1.000 is split equally. You never pay more than is left",
    );
});

test("the bill's figures add up, with what is held apart and no price on what was removed", async () => {
  const { host, bill, invitation, round } = await openTable();
  const dana = await joinAs(server.origin, invitation, "Dana");
  const order = await placeOrder(dana, await round(dana, CAKE));
  const pay = async (guest: Visitor, method: string) =>
    guest.submit(await guest.open(`${bill}/pay?part=own`), "[value=pay-share]", { method });
  await dana.submit(await pay(dana, "online"), "[value=approve]");
  await dana.submit(order, "[value=cancel-order]");
  const page = await pay(host, "cash");
  expect(page.dom.querySelectorAll(".party-rounds .line-price").map(plain)).toEqual([
    "KD 1.000",
    "",
    "KD 0.000",
    "KD 1.000",
  ]);
  expect(plain(page)).toMatch(
    /Payments Dana Online, by card.*KD 1\.005.*Left to pay KD 1\.000 Being paid Noor/,
  );
});

test("a guest who leaves frees what they held, and comes back to their own items by either link", async () => {
  const { host, bill, invitation, round } = await openTable();
  const dana = await joinAs(server.origin, invitation, "Dana");
  const order = await placeOrder(dana, await round(dana, CAKE));
  await dana.submit(await dana.open(`${bill}/pay?part=all`), "[value=pay-share]");
  for (const comeBack of [
    () => joinAs(server.origin, invitation, "Dana", dana),
    () => dana.submit(order, "[value=open-bill]"),
  ]) {
    await dana.submit(await dana.open(bill), "[value=leave-tab]");
    expect((await dana.open(bill)).text).toContain("There is no bill on this phone");
    expect(plain(await host.open(bill))).toContain("Noor Left to pay KD 2.005 Pay it all");
    await comeBack();
    expect(plain(await dana.open(bill))).toMatch(/Noor, Dana.*Pay for my items KD 1\.005/);
  }
});

test("a guest whom the host removes is told on the bill, the menu and the cart", async () => {
  const { host, bill, menu, invitation } = await openTable();
  const dana = await joinAs(server.origin, invitation, "Dana");
  await host.submit(await host.open(bill), "[value=remove-member]");
  await dana.open(`${bill}/progress`);
  for (const path of [bill, menu, `${menu}/cart`])
    expect((await dana.open(path)).text).toContain("The host has removed you from the table");
});

test("a table at another branch warns of the open bill before an order is placed there", async () => {
  const venue = await api.openVenue();
  const settings = withTabs(venue.id);
  const other = `${venue.id}-quay`;
  settings.branches.push({ ...settings.branches[0], id: other, name: "Quay" });
  await venue.republish(settings);
  const { host } = await sitDown(browser(), venue.id);
  const menu = await host.open(`/${other}?table=1`);
  await host.send(`/${other}/dinein`, { add: TEA });
  for (const { text } of [menu, await host.open(`/${other}/dinein/checkout`)])
    expect(text).toContain("You have an open bill at our Main branch");
});

test("a place that was taken under a login ends with it, and a guest's outlasts one", async () => {
  const { host, venue, bill, invitation } = await openTable();
  const [wafa, account] = [browser(), `/${venue.id}/account`];
  for (const each of [wafa, host])
    await customersAt(server).logInAs(each, `/${venue.id}/wallet/home`);
  await joinAs(server.origin, invitation, "Wafa", wafa);
  await hostGroup(wafa, `/${venue.id}/car_pickup`);
  for (const each of [wafa, host]) await each.submit(await each.open(account), "[value=log-out]");
  expect([wafa.cookie("tab"), wafa.cookie("group")]).toEqual([undefined, undefined]);
  expect((await host.open(bill)).text).toContain("Table 1 Noor Left to pay");
});

test("a dine-in group's guest joins its tab with one tap, and each pays for their own items there", async () => {
  const { venue, menu, bill } = await openTable();
  const hal = browser();
  await hal.open(`/${venue.id}?table=2`);
  const dee = await joinAs(server.origin, (await hostGroup(hal, menu)).invitation, "Dee");
  await dee.send(menu, { add: CAKE });
  await placeOrder(hal, await hal.open(`${menu}/checkout`), { ...NOOR, name: "Hal" });
  const placed = await dee.open(`${menu}/group`);
  expect(plain(placed)).toMatch(/Your items KD 1\.005.*Join table 2/);
  for (const { text } of [placed, await hal.open(`${menu}/group`)])
    expect(text).not.toMatch(/You owe|owe you/);
  expect(plain(await dee.submit(placed, "[value=open-bill]"))).toMatch(
    /Table 2 Hal, Dee.*Pay for my items KD 1\.005/,
  );
  expect(plain(await hal.open(bill))).toContain("Pay for my items KD 0.500");
  await dee.send(menu, { add: TEA });
  expect((await dee.open(`${menu}/cart`)).text).toContain("This goes to table 2");
});

test("a table that keeps calling is asked to wait, and its page at the desk stays under Tables", async () => {
  const { host, bill, staff, desk, tabId } = await openTable();
  for (const _ of [1, 2, 3, 4]) {
    await host.send(bill, { intent: "call-bill" });
    await staff("answer", { call: "bill" });
  }
  expect(problemsOn(await host.open(bill, { intent: "call-bill" }))).toEqual([
    expect.stringContaining("called several times"),
  ]);
  const waiter = browser();
  await waiter.open(desk.link);
  expect(
    (await waiter.open(`/desk/tables/${tabId}`)).dom.querySelector("nav [aria-current]").text,
  ).toMatch(/^Tables/);
});

test("a tab at one business is untouched by a tab at another, and a replaced link lets nobody in", async () => {
  const [{ host, bill, invitation }, other] = [await openTable(), await openTable()];
  await joinAs(server.origin, other.invitation, "Dana", host);
  await host.submit(await host.open(other.bill), "[value=leave-tab]");
  const replaced = await host.submit(await host.open(bill), "[value=new-invitation]");
  expect((await browser().open(invitation)).text).toContain("does not work any more");
  expect((await browser().open(invitationOn(replaced))).text).toContain("Join table 1");
});
