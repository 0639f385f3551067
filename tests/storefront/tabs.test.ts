import { expect, inject, test } from "vitest";
import { apiAt, CAKE, TEA } from "../support/api";
import { customersAt, WITH_WALLET } from "../support/customers";
import { deskOf } from "../support/desk";
import { NOOR, placeOrder, problemsOn } from "../support/ordering";
import { withTabs } from "../support/parties";
import { joinAs, plain, sitDown } from "../support/together";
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
