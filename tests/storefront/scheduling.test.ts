import { expect, inject, test } from "vitest";
import { apiAt, CAKE, cafeItems, menuOf, TEA } from "../support/api";
import { NOOR, placeOrder, problemsOn } from "../support/ordering";
import { openChain } from "../support/places";
import { DAY } from "../support/reservations";
import { fieldValue, type Page, Visitor } from "../support/visitor";

const server = inject("server");
const api = apiAt(server);

/** For a venue that opens on one day of the week, three days off in its own zone. */
const WEEKDAY = new Date(DAY)
  .toLocaleDateString("en", { weekday: "short", timeZone: "UTC" })
  .toLowerCase();

async function atCheckout(scheduling: object, changes: object = {}) {
  const chain = await openChain(api, {
    selling: { car_pickup: { scheduling: { slot: 60, ...scheduling } } },
    ...changes,
  });
  const arrive = async () => {
    const guest = new Visitor(server.origin);
    await guest.open(chain.menu, { add: TEA });
    return { guest, page: await guest.open(`${chain.menu}/checkout`) };
  };
  return { chain, arrive, ...(await arrive()) };
}

const optionsOf = ({ dom }: Page, name: string) =>
  dom.querySelectorAll(`[name=${name}] option`).map((option) => option.getAttribute("value"));

/** The picker's fields for a slot, as on a page that shows its day. */
function later(slot: string) {
  const day = new Date(slot).toLocaleDateString("en-CA", { timeZone: "Asia/Kuwait" });
  return { when: "later", day, slot };
}

test("an open venue starts at now, with its preparation time", async () => {
  const { guest, page } = await atCheckout(
    {},
    menuOf([{ ...cafeItems()[0], preparation_minutes: 25 }]),
  );
  expect([fieldValue(page.dom, "when"), page.text]).toEqual([
    "now",
    expect.stringContaining("Ready in about 25 minutes."),
  ]);
  expect((await placeOrder(guest, page, NOOR)).text).toContain(
    "Sent to the venue Expected to be ready",
  );
});

test("a schedule-only venue starts at the second slot of its next open day", async () => {
  const { guest, page, chain } = await atCheckout(
    { only: true },
    { main: { hours: { [WEEKDAY]: "22:00-02:00" } } },
  );
  expect(page.dom.querySelector("#when-now")).toBeNull();
  expect(page.dom.querySelector("[name=slot] [selected]").text).toMatch(/^11:00.PM – 12:00.AM$/);
  expect(optionsOf(page, "day")).toHaveLength(2);
  expect((await guest.open(chain.menu)).text).toMatch(
    /Closed · opens \w+day.*10:00.PM.*11:00 PM – 12:00 AM/,
  );
  expect((await placeOrder(guest, page, NOOR)).text).toMatch(
    /Scheduled .*day, .* 11:00 PM – 12:00 AM/,
  );
});

test("a changed day keeps the clock time, and shows it before any order is placed", async () => {
  const { guest, page, chain } = await atCheckout({});
  const day = optionsOf(page, "day")[4];
  const evening = (await chain.slots("car_pickup"))[19];
  const refused = await placeOrder(guest, page, { ...NOOR, when: "later", day, slot: evening });
  expect(problemsOn(refused)).toEqual(["You changed the day. Check the time, then continue."]);
  expect([fieldValue(refused.dom, "day"), optionsOf(refused, "slot").length]).toEqual([day, 24]);
  expect((await placeOrder(guest, refused)).text).toMatch(/Scheduled .* 7:00 PM – 8:00 PM/);
});

test("a slot that has filled is refused and never moved, and the form is kept", async () => {
  const { chain, guest, page, arrive } = await atCheckout({ capacity: 1 });
  const [slot, next] = await chain.slots("car_pickup");
  const rival = await arrive();
  expect((await placeOrder(rival.guest, rival.page, { ...NOOR, ...later(slot) })).text).toContain(
    "Order #1",
  );

  const refused = await placeOrder(guest, page, { ...NOOR, ...later(slot), note: "Gate 2" });
  expect(problemsOn(refused)).toEqual(["The time that you chose is now full. Choose another."]);
  expect(["when", "slot", "note"].map((name) => fieldValue(refused.dom, name))).toEqual([
    "later",
    "",
    "Gate 2",
  ]);
  expect(refused.dom.querySelector("[name=slot] [disabled]").text).toContain("(full)");
  expect(problemsOn(await placeOrder(guest, refused))).toEqual(["Choose a time."]);
  expect((await placeOrder(guest, refused, { slot: next })).text).toContain("Order #2");
});

test.each([
  ["filled by it", { capacity: 1 }],
  ["too near since", { min_advance: "4 days" }],
])("an order whose answer was lost is found again, with its slot %s", async (_name, terms) => {
  const { chain, guest, page, arrive } = await atCheckout({ capacity: 1 });
  const form = { ...NOOR, ...later((await chain.slots("car_pickup"))[0]) };
  const rival = await arrive();
  const lost = await placeOrder(guest.copy(), page, form);
  await chain.change({ selling: { car_pickup: { scheduling: { slot: 60, ...terms } } } });
  // This refusal brings the storefront's slots up to date.
  expect(problemsOn(await placeOrder(rival.guest, rival.page, form))).toHaveLength(1);
  const again = await placeOrder(guest, page, form);
  expect([again.path, again.text]).toEqual([lost.path, expect.stringContaining("Order #1")]);
});

test.each([
  ["the storefront", "2020-01-01T12:00:00Z"],
  ["the API", undefined],
])("a slot that %s finds expired is refused", async (_name, past) => {
  const { chain, guest, page } = await atCheckout({});
  const [slot] = await chain.slots("car_pickup");
  await chain.change({
    selling: { car_pickup: { scheduling: { slot: 60, min_advance: "4 days" } } },
  });
  const refused = await placeOrder(guest, page, { ...NOOR, ...later(past ?? slot) });
  expect(problemsOn(refused)).toEqual([
    "The time that you chose is no longer available. Choose another.",
  ]);
  expect(fieldValue(refused.dom, "slot")).toBe("");
});

test("an order for now is not moved to a slot when the venue stops taking those", async () => {
  const { chain, guest, page } = await atCheckout({});
  await chain.change({ selling: { car_pickup: { scheduling: { only: true } } } });
  expect(problemsOn(await placeOrder(guest, page, NOOR))).toEqual(["Choose a time."]);
  expect(problemsOn(await placeOrder(guest, page, NOOR))).toEqual([
    expect.stringContaining("only taking orders for later"),
  ]);
});

test("the menu is that of the chosen time, and a time that would drop a line is refused", async () => {
  const [tea, coffee, cake] = cafeItems();
  const { chain, guest } = await atCheckout(
    {},
    menuOf([tea, coffee, { ...cake, hours: "06:00-07:00" }]),
  );
  const slots = await chain.slots("car_pickup");
  const chooseTime = (slot: string) =>
    guest.open(`${chain.menu}/time`, { intent: "save-time", ...later(slot) });
  expect((await chooseTime(slots[9])).text).not.toContain("Cake");
  expect((await chooseTime(slots[6])).text).toContain("Cake");
  await guest.open(chain.menu, { add: CAKE });
  expect(problemsOn(await chooseTime(slots[9]))).toEqual([
    expect.stringContaining("Not available at that time: Cake."),
  ]);
  expect(await guest.cartLines(chain.menu)).toEqual(["1 Tea", "1 Cake"]);
});

test("with no slot left, the cart says why", async () => {
  const { page, chain } = await atCheckout({ only: true, max_advance: "10 min" });
  expect([page.path, page.text]).toEqual([
    `${chain.menu}/cart`,
    expect.stringContaining("no free times"),
  ]);
});

test("looking at another day's times chooses nothing", async () => {
  const { chain, guest, page } = await atCheckout({});
  const day = optionsOf(page, "day")[2];
  const shown = await guest.submit(await guest.open(`${chain.menu}/time`), "[value=update]", {
    when: "later",
    day,
  });
  expect(["when", "day"].map((name) => fieldValue(shown.dom, name))).toEqual(["later", day]);
  expect((await guest.open(chain.menu)).text).toContain("Now or later");
});

test("a timed item stays in the cart when another customer takes the default slot", async () => {
  const changes = {
    main: { hours: { [WEEKDAY]: "08:00-12:00" } },
    ...menuOf([{ ...cafeItems()[0], hours: "08:00-10:00" }]),
  };
  const { guest, page, arrive } = await atCheckout({ capacity: 1 }, changes);
  const rival = await arrive();
  await placeOrder(rival.guest, rival.page, NOOR);
  const refused = await placeOrder(guest, page, NOOR);
  expect(problemsOn(refused)).toEqual([expect.stringContaining("is now full")]);
  expect((await placeOrder(guest, refused, { slot: optionsOf(refused, "slot")[1] })).text).toMatch(
    /8:00 AM – 9:00 AM.*Tea/,
  );
});

test("an item that takes too long for a slot, or for any, is named", async () => {
  const [tea, coffee, cake] = cafeItems();
  const slow = (days: number) =>
    menuOf([tea, coffee, { ...cake, preparation_minutes: days * 1440 }]);
  for (const [days, reason] of [
    [4, "Choose a later time"],
    [9, "Remove it"],
  ] as const) {
    const { chain, guest } = await atCheckout({ only: true }, slow(days));
    await guest.open(`${chain.menu}/time`, {
      intent: "save-time",
      ...later((await chain.slots("car_pickup"))[0]),
    });
    await guest.open(chain.menu, { add: CAKE });
    expect((await guest.open(`${chain.menu}/cart`)).text).toMatch(
      new RegExp(`Cake takes ${days} days to prepare.*${reason}`),
    );
  }
});

test("a time goes along to another branch", async () => {
  const { chain, guest } = await atCheckout({});
  await guest.open(`${chain.menu}/time`, {
    intent: "save-time",
    ...later((await chain.slots("car_pickup"))[19]),
  });
  expect((await guest.open(`/${chain.id}-south/car_pickup`)).text).toContain("7:00 PM – 8:00 PM");
});
