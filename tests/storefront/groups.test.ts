import { expect, inject, test } from "vitest";
import { apiAt, CAKE, cafeItems, menuOf, TEA } from "../support/api";
import { WITH_WALLET } from "../support/customers";
import { deskOf } from "../support/desk";
import { NOOR, NOOR_AT_HOME, placeOrder, problemsOn } from "../support/ordering";
import { NEAR } from "../support/places";
import { hostGroup, invitationOn, joinAs, plain } from "../support/together";
import { Visitor } from "../support/visitor";

const server = inject("server");
const api = apiAt(server);
const browser = () => new Visitor(server.origin);

async function openGroup(changes = {}) {
  const venue = await api.openVenue(changes);
  const { host, invitation } = await hostGroup(browser(), venue.menu);
  const dana = await joinAs(server.origin, invitation, "Dana");
  const checkout = async (typed = {}) =>
    placeOrder(host, await host.open(`${venue.menu}/checkout`), { ...NOOR, ...typed });
  return {
    venue,
    host,
    dana,
    invitation,
    checkout,
    menu: venue.menu,
    group: `${venue.menu}/group`,
  };
}

test("a friend's own cart is left as it was, and is theirs again once they have seen the order", async () => {
  const { venue, menu, group, invitation, checkout } = await openGroup();
  const sam = browser();
  await sam.send(menu, { add: TEA, count: 5 });
  const before = sam.cookie("cart");
  await joinAs(server.origin, invitation, "Sam", sam);
  await sam.send(menu, { add: CAKE });
  expect([await sam.cartLines(menu), sam.cookie("cart")]).toEqual([["1 Cake"], before]);
  expect((await sam.open(`${menu}/checkout`)).path).toBe(group);
  expect((await sam.open(invitation)).path).toBe(group);

  await checkout();
  const late = await sam.open(menu, { add: TEA });
  expect([late.status, late.text]).toEqual([
    422,
    expect.stringContaining("has already placed the group’s order"),
  ]);
  expect(plain(await sam.open(invitation))).toMatch(/Order #1.*You owe Noor KD 1\.005/);
  expect(await sam.cartLines(menu)).toEqual(["5 Tea"]);
  expect((await sam.open(menu)).text).toContain("Group order · Sent to the venue");
  expect(await venue.orders()).toHaveLength(1);
});

test("checkout comes back with the new figures if a line changed after the host saw the total", async () => {
  const { venue, menu, host, dana } = await openGroup();
  const shown = await host.open(`${menu}/checkout`);
  await dana.send(menu, { add: CAKE });
  const again = await placeOrder(host, shown, NOOR);
  expect([problemsOn(again), plain(again)]).toEqual([
    [expect.stringContaining("has changed their items")],
    expect.stringMatching(/Dana.*Cake.*KD 1\.505/),
  ]);
  const stale = host.copy();
  for (const tab of [host, stale])
    expect((await placeOrder(tab, again)).text).toContain("Order #1");
  expect([await host.cartLines(menu), (await venue.orders()).length]).toEqual([[], 1]);
});

test("for a delivery, a guest chooses no area, owes their part of the fee and never sees the address", async () => {
  const venue = await api.openVenue();
  await venue.republish({
    selling: { car_pickup: {}, delivery: {} },
    branches: [
      { id: venue.id, name: "Main", hours: "always", zones: [{ ...NEAR, fee: 1, min_order: 2 }] },
    ],
  });
  const [host, menu] = [browser(), `/${venue.id}/delivery`];
  const started = await host.open(`${menu}/cart`, { intent: "start-group" });
  const dana = await joinAs(server.origin, invitationOn(started), "Dana");
  const elsewhere = await dana.open(venue.menu);
  expect([elsewhere.path, elsewhere.dom.querySelector(".plan-bar")]).toEqual([
    `${menu}?notice=groupWay`,
    null,
  ]);
  await dana.send(venue.menu, { add: TEA, count: 3 });
  await host.open(`${menu}?area=1`);
  expect(plain(await host.open(`${menu}/checkout`))).toContain(
    "Add KD 0.500 more to reach the minimum",
  );
  await host.send(menu, { add: TEA });
  await placeOrder(host, await host.open(`${menu}/checkout`), NOOR_AT_HOME);

  const seen = await dana.open(`${menu}/group`);
  expect([plain(seen), seen.html]).toEqual([
    expect.stringContaining("You owe Noor KD 2.250"),
    expect.not.stringMatching(/Palm|5001/),
  ]);
  expect(plain(await host.open(`${menu}/group`))).toContain("Your guests owe you KD 2.250");
  const [{ id }] = await venue.orders();
  const desk = browser();
  await desk.open((await deskOf(api, venue.id)).link);
  expect((await desk.open(`/desk/ticket/${id}`)).text).toMatch(/Noor 1 × Tea.*Dana 3 × Tea/);
});

test("the host's limit and lock are named to a guest whose addition they stop", async () => {
  const { menu, group, host, dana } = await openGroup();
  const page = await host.open(group);
  expect(
    problemsOn(await host.submit(page, "[value=save-group]", { limit: "1.2345", closesAt: "1" })),
  ).toHaveLength(2);
  await host.submit(page, "[value=save-group]", { limit: "١٫٢" });
  await dana.send(menu, { add: CAKE });
  expect(plain(await dana.open(menu, { add: TEA }))).toContain("over the host’s limit of KD 1.200");
  await dana.submit(await dana.open(group), "[value=finish]");
  expect((await host.submit(page, "[value=lock-group]")).text).toContain("Finished: 1 of 1");
  expect((await dana.open(menu, { add: TEA })).text).toContain("closed to changes");
  expect((await dana.open(group)).dom.querySelector(".stepper")).toBeNull();
});

test("someone who is removed is told, and what they were adding does not slip into their own cart", async () => {
  const { menu, group, host, dana } = await openGroup();
  await dana.send(menu, { add: CAKE });
  const withoutCake = await host.submit(await host.open(group), "[value=remove-line]");
  expect(withoutCake.text).not.toContain("Cake");
  await host.submit(withoutCake, "[value=remove-member]");
  const scripted = dana.copy();
  expect((await dana.open(menu, { add: TEA })).text).toContain(
    "You are no longer in the group order",
  );
  const edits = new URLSearchParams([
    ["edit", `add=${TEA}`],
    ["edit", `add=${CAKE}`],
  ]);
  expect(JSON.parse((await scripted.send(`${menu}/cart/edits`, edits)).html)).toMatchObject({
    refusal: expect.stringContaining("no longer"),
    cart: { lines: [] },
  });
  expect([await dana.cartLines(menu), dana.cookie("group")]).toEqual([[], undefined]);
});

test("a host who ends the group has their own lines back, and its link then says that it has ended", async () => {
  const { menu, group, host, dana, invitation } = await openGroup();
  await host.send(menu, { add: CAKE });
  await host.submit(await host.open(group), "[value=leave-group]");
  expect(await host.cartLines(menu)).toEqual(["1 Tea", "1 Cake"]);
  expect((await dana.open(group)).text).toContain("You are no longer in the group order");
  expect((await browser().open(invitation)).text).toContain("This link does not work any more");
});

test("a host who gives up paying online has the group back, and orders it once", async () => {
  const { venue, menu, group, host, dana, checkout } = await openGroup(WITH_WALLET);
  await dana.send(menu, { add: CAKE });
  const declined = await host.submit(await checkout({ paymentType: "1" }), "[value=decline]");
  expect((await dana.open(group)).text).toContain("Waiting for payment");
  const back = await host.submit(declined, "[value=abandon]");
  expect((await placeOrder(host, back, { paymentType: "2" })).text).toMatch(/Order #2.*Dana/);
  expect([(await dana.open(group)).text, (await venue.orders()).length]).toEqual([
    expect.stringContaining("Order #2"),
    1,
  ]);
});

test("an item's limit is on the whole group, and a line that sold out is shown as not ordered", async () => {
  const [tea, ...others] = cafeItems();
  const { venue, menu, group, dana, host, checkout } = await openGroup(
    menuOf([{ ...tea, max: 1 }, ...others]),
  );
  expect((await dana.open(menu, { add: TEA })).status).toBe(422);
  await dana.send(menu, { add: CAKE });
  await (await deskOf(api, venue.id)).call(`items/${CAKE}`, { sold_out: true });
  expect((await host.open(`${menu}/checkout`)).text).toMatch(
    /Left out of your order: Cake – Sold out/,
  );
  await checkout();
  expect(plain(await dana.open(group))).toMatch(/You owe Noor KD 0\.000.*Cake Not ordered/);
});

test("a name stays text, and an invitation opens nothing at another business", async () => {
  const { group, host, invitation } = await openGroup();
  const name = '<img src=x>{{name}}$&"';
  await joinAs(server.origin, invitation, name);
  const page = await host.open(group);
  expect([page.text.includes(`Remove ${name}`), page.dom.querySelector('img[src="x"]')]).toEqual([
    true,
    null,
  ]);
  const foreign = await browser().open(invitation.replace(/^\/[^/]+/, "/demo"), {
    intent: "join",
    name: "Eve",
  });
  expect(foreign.text).toContain("does not work any more");
});

test("a guest is told which of their lines the host has removed, until they have finished", async () => {
  const { menu, group, host, dana } = await openGroup();
  await dana.send(menu, { add: CAKE });
  await host.submit(await host.open(group), "[value=remove-line]");
  const notice = "The host has removed this from your items: Cake.";
  expect((await dana.open(menu, { add: TEA })).text).toContain(notice);
  const page = await dana.open(group);
  expect(page.text).toContain(notice);
  expect((await dana.submit(page, "[value=finish]")).text).not.toContain(notice);
});

test("the host is asked for a name, which must be their own, and nobody is still choosing in a locked group", async () => {
  const { group, host, invitation } = await openGroup();
  const page = await host.open(group);
  expect(problemsOn(await host.submit(page, "[value=name-host]", { name: "dana" }))).toEqual([
    expect.stringContaining("already has that name"),
  ]);
  const named = await host.submit(page, "[value=name-host]", { name: "Hal" });
  expect([named.dom.querySelector("[value=name-host]"), named.text]).toEqual([
    null,
    expect.stringContaining("Still choosing"),
  ]);
  expect((await browser().open(invitation)).text).toContain("Hal invites you");
  expect((await host.submit(named, "[value=lock-group]")).text).not.toContain("Still choosing");
});

test("a placed group leaves the cart's badge at once, and nobody owes for one that is cancelled", async () => {
  const { menu, group, host, dana, checkout } = await openGroup();
  await dana.send(menu, { add: CAKE });
  const order = await checkout();
  expect((await dana.open(group)).dom.querySelector(".tabs .badge")).toBeNull();
  expect(order.text).toContain("what each person owes");
  for (const { text } of [await host.submit(order, "[value=cancel-order]"), await dana.open(menu)])
    expect(text).not.toContain("what each person owes");
});

test("checkout heads the lines of a host who gave no name as the host's", async () => {
  const { menu, host, dana } = await openGroup();
  await dana.send(menu, { add: CAKE });
  expect((await host.open(`${menu}/checkout`)).text).toMatch(/Host.{1,9}Tea.*Dana.{1,9}Cake/);
});
