import { beforeAll, expect, test } from "vitest";
import { CAKE, COFFEE, OAT, TEA } from "../support/api";
import { newPhone } from "../support/customers";
import { deskOf } from "../support/desk";
import { NOOR, placeOrder, problemsOn } from "../support/ordering";
import { openChain } from "../support/places";
import { at, DAY, FEAST, openBistro } from "../support/reservations";
import { line, type Service, startService } from "../support/service";
import { Visitor } from "../support/visitor";

let service: Service;

beforeAll(async () => {
  service = await startService({ cacheSeconds: 0 });
  return service.server.stop;
});

const SCHEDULES = { selling: { car_pickup: { scheduling: {} } } };
const browser = () => new Visitor(service.server.addresses.origin);
const linkTo = (shop, { id, ref }) => `/${shop.id}/order/${id}?ref=${ref}`;
const texts = ({ dom }, selector: string) =>
  dom.querySelectorAll(selector).map(({ text }) => text.trim());
const dateOf = (options) =>
  new Date(`${DAY}T12:00Z`).toLocaleDateString("en", {
    day: "numeric",
    month: "long",
    timeZone: "UTC",
    ...options,
  });

async function staffAt({ link }) {
  const staff = browser();
  await staff.open(link);
  return staff;
}

test("an accepted order for later reads Confirmed with its date, on its page and on paper, until it is due", async () => {
  const shop = await service.open(SCHEDULES);
  const order = await shop.order(1, { scheduled_at: at("20:00") });
  await shop.move(order, 1);
  const [guest, staff] = [browser(), await staffAt(shop.desk)];
  const page = await guest.open(linkTo(shop, order));
  expect(texts(page, ".order-head strong")).toEqual([
    "Confirmed",
    expect.stringContaining(dateOf({ weekday: "long" })),
  ]);
  expect(texts(page, ".timeline .reached").map((step) => step.split(" ")[0])).toEqual([
    "Scheduled",
    "Confirmed",
  ]);
  expect(page.text).not.toContain("I’m here");
  const paper = [
    await staff.open(`/desk/ticket/${order.id}`),
    await guest.open(`/${shop.id}/orders/details?id=${order.id}`),
  ];
  for (const each of paper)
    expect(texts(each, "main").join()).toContain(dateOf({ year: "numeric" }));
  expect(texts(paper[0], ".ticket").join()).not.toMatch(/Today|Tomorrow/);
  expect(texts(await staff.open("/desk/later"), ".desk-more details")).toContainEqual(
    expect.stringMatching(/^ReadyThis is early/),
  );

  await service.server.database
    .prepare("update orders set prepare_at = ? where id = ?")
    .bind(Date.now(), order.id)
    .run();
  expect(texts(await guest.open(page.path), ".timeline [aria-current]")[0]).toMatch(
    /^Being prepared/,
  );
  expect(texts(await staff.open("/desk"), "#cooking h3")).toEqual(["#1 Pickup"]);
});

test("a reason is read in the customer's language, with the staff's own words as text", async () => {
  const shop = await service.open();
  const order = await shop.order();
  const staff = await staffAt(shop.desk);
  await staff.send("/desk?index", {
    intent: "move-orders",
    id: order.id,
    status: 2,
    reason: "too_busy",
    reasonNote: "<b>Sorry</b>",
  });
  const page = await new Visitor(service.server.addresses.origin, { "Accept-Language": "ar" }).open(
    linkTo(shop, order),
  );
  expect(texts(page, ".notice").join()).toMatch(/المكان مزدحم جدًا الآن.*<b>Sorry<\/b>/);
});

test.each([
  ["0,25", "KD 0.250"],
  ["٠٫٢٥", "KD 0.250"],
  [" .5 ", "KD 0.500"],
  ["1,000.5", "Enter the amount in digits, such as 2.500."],
  ["-1", "Enter the amount in digits, such as 2.500."],
  ["3", "At most KD 2.000 can be given back as goodwill."],
  ["", "Choose something to remove, or enter an amount to give back."],
])("goodwill typed as %j is checked first, and gives %j", async (goodwill, shown) => {
  const shop = await service.open();
  const order = await shop.order();
  const page = await (await staffAt(shop.desk)).open(
    `/desk/orders/${order.id}?${new URLSearchParams({ amendments: "0", goodwill })}`,
  );
  expect(texts(page, "#change .facts dd, .error-summary li")[0].replace(/\s/g, " ")).toBe(shown);
  expect((await service.stored(order)).amendments).toEqual([]);
});

test("a confirmation that is sent twice makes one change, and one from a stale page makes none", async () => {
  const shop = await service.open();
  const order = await shop.order();
  const [staff, path] = [await staffAt(shop.desk), `/desk/orders/${order.id}`];
  const fields = { intent: "amend", amendments: 0, "remove-0": 1 };
  for (const _ of [1, 2]) expect(problemsOn(await staff.open(path, fields))).toEqual([]);
  expect(problemsOn(await staff.open(path, { ...fields, "remove-0": 2 }))).toEqual([
    expect.stringContaining("already been changed"),
  ]);
  expect(problemsOn(await staff.open(`${path}?amendments=0&remove-0=1`))).toEqual([
    expect.stringContaining("already been changed"),
  ]);
  expect((await service.stored(order)).amounts.total).toBe(1.5);
});

test("a live order shows on the home page and the menu, on its account's other devices too, until it ends", async () => {
  const shop = await service.open();
  const [guest, phone, laptop, stranger] = [browser(), browser(), browser(), browser()];
  const customer = await service.customers.logIn(shop);
  const [own, ordered] = [
    await shop.order(),
    (await customer.send("webapp/order", service.customers.teaOrder(shop))).body.order,
  ];
  await guest.open(linkTo(shop, own));
  await service.customers.logInAs(phone, `/${shop.id}/login`);
  await service.server.database.prepare("delete from rate_counters").run();
  const asked = await laptop.submit(await laptop.open(`/${shop.id}/login`), "[value=send-sms]", {
    phone: customer.phone,
  });
  await laptop.submit(asked, "[value=verify-passcode]", {
    passcode: await service.customers.codeSentTo(customer.phone),
  });
  const shown = async (visitor) =>
    (await Promise.all([`/${shop.id}`, shop.menu].map((path) => visitor.open(path)))).flatMap(
      ({ dom }) => dom.querySelectorAll(".live-orders a").map((link) => link.getAttribute("href")),
    );
  expect(await Promise.all([guest, laptop, phone, stranger].map(shown))).toEqual(
    [[own, own], [ordered, ordered], [], []].map((orders) =>
      orders.map(({ id }) => `/${shop.id}/order/${id}`),
    ),
  );
  await shop.move(own, 2);
  expect(await shown(guest)).toEqual([]);
});

test("checkout says how many are left, and an option that is sold out cannot be chosen", async () => {
  const shop = await service.open();
  const guest = browser();
  await guest.open(`${shop.menu}/1/${CAKE}`, { intent: "add-item", item: CAKE, count: 3 });
  await shop.desk.call(`items/${CAKE}`, { count: 2 });
  await shop.desk.call(`options/${OAT}`, { sold_out: true });
  const refused = await placeOrder(guest, await guest.open(`${shop.menu}/checkout`), NOOR);
  expect(problemsOn(refused)).toEqual([
    expect.stringMatching(/^There is not enough Cake.*Number left: 2/),
  ]);
  const coffee = `${shop.menu}/1/${COFFEE}`;
  expect(texts(await guest.open(coffee), "p.option")).toEqual(["Oat Sold out"]);
  const stale = await guest.open(coffee, {
    intent: "add-item",
    item: COFFEE,
    size: 1,
    "group-1": OAT,
  });
  expect(stale.text).toContain("Oat is sold out");
});

test.each([
  ["alone", [CAKE]],
  ["with a tea", [TEA, CAKE]],
])("an order of the last cake, %s, is confirmed when its form is sent again", async (_, items) => {
  const shop = await service.open();
  await shop.desk.call(`items/${CAKE}`, { count: 1 });
  const guest = browser();
  for (const add of items) await guest.send(shop.menu, { add });
  const [checkout, form] = [`${shop.menu}/checkout`, await guest.checkoutForm(shop.menu)];
  const lost = await guest.copy().open(checkout, form);
  const changed = await guest.copy().open(checkout, { ...form, name: "Sara" });
  expect(changed.text).toContain("your later changes were not applied");
  const again = await guest.open(checkout, form);
  expect([again.path, (await shop.orders()).length]).toEqual([lost.path, 1]);
});

test("pausing one branch shows only that branch as paused, from either's Branches page", async () => {
  const chain = await openChain(service.api);
  await (await deskOf(service.api, chain.id)).call("pause", { minutes: 30 });
  for (const { reference_id } of (await service.api.call(`webapp/branches/${chain.branchId}`)).body
    .branches)
    expect(texts(await browser().open(`/${reference_id}/Branches`), ".row-link .status")).toEqual([
      "Not taking orders right now",
      "Open now",
    ]);
});

test("while ordering is paused, a table can be reserved and nothing can be ordered ahead", async () => {
  const venue = await openBistro(service.api, { reservations: { order_ahead: true } });
  const guest = browser();
  const before = await guest.open(`${venue.form}?date=${DAY}`);
  await (await deskOf(service.api, venue.id)).call("pause", { minutes: 30 });
  expect(texts(await guest.open(venue.form), "form .stack > button.button")).not.toContain(
    "Order ahead",
  );
  const refused = await guest.submit(before, "[value=order-ahead]", { time: at("19:00") });
  expect(problemsOn(refused)).toEqual([expect.stringContaining("You can still reserve")]);
});

test("a reservation and its order wait on one card, and a step that is days early asks first", async () => {
  const venue = await openBistro(service.api, { reservations: { order_ahead: true } });
  const ahead = {
    phone: newPhone(),
    order_lines: [line(FEAST, 1)],
    reservation: { users: 2, starts_at: at("19:00") },
  };
  await service.api.call(
    `webapp/reservations/${venue.branchId}`,
    service.customers.teaOrder(venue, 1, ahead),
  );
  const staff = await staffAt(await deskOf(service.api, venue.id));
  const board = await staff.open("/desk");
  expect(texts(board, "#fresh .desk-card")).toEqual([
    expect.stringMatching(/^#1.*Reservation #1 · 2 guests.*Feast/s),
  ]);
  await staff.submit(board, "#fresh .button");
  const day = await staff.open(`/desk/reservations?day=${DAY}`);
  expect(texts(day, ".desk-card > form")).toEqual([]);
  expect(texts(day, ".desk-card :is(a.text-button, summary)")).toEqual([
    "With order #1",
    "They have arrived",
    "They have left",
    "No-show",
    "Cancel",
  ]);
});

test("a second rating of an order comes back as it was typed, and replaces the first only when asked to", async () => {
  const shop = await service.open({ feedback: {} });
  const order = await shop.order();
  for (const status of [1, 3, 5]) await shop.move(order, status);
  const guest = browser();
  await guest.open(linkTo(shop, order));
  const form = await guest.open(`/${shop.id}/Feedback?id=${order.id}`);
  const stored = async () =>
    (await shop.desk.call("feedback")).body.feedback.map(({ rate, comment }) => [rate, comment]);
  await guest.submit(form, "[value=send-feedback]", { rate: "5", comment: "Lovely" });
  const second = await guest.submit(form, "[value=send-feedback]", {
    rate: "2",
    comment: "Cold tea",
  });
  expect([problemsOn(second), texts(second, "textarea"), await stored()]).toEqual([
    [expect.stringContaining("already been rated")],
    ["Cold tea"],
    [[5, "Lovely"]],
  ]);
  await guest.submit(second, "[value=replace-feedback]");
  expect(await stored()).toEqual([[2, "Cold tea"]]);
});

test("a no-show is on its order's card, and removing all the food leaves a confirmed table", async () => {
  const bistro = await openBistro(service.api, { reservations: { order_ahead: true } });
  const desk = await deskOf(service.api, bistro.id);
  const reserveWithFeast = async (time) => {
    const more = {
      phone: newPhone(),
      order_lines: [line(FEAST, 1)],
      reservation: { users: 2, starts_at: at(time) },
    };
    const { body } = await service.api.call(
      `webapp/reservations/${bistro.branchId}`,
      service.customers.teaOrder(bistro, 1, more),
    );
    await desk.call(`orders/${body.order.id}/status`, { status: 1 });
    return body.order;
  };
  const [missed, emptied] = [await reserveWithFeast("21:00"), await reserveWithFeast("19:00")];
  await desk.call(`reservations/${missed.reservation_id}/status`, { status: 8 });
  expect((await (await staffAt(desk)).open(`/desk/ticket/${missed.id}`)).text).toContain("No-show");
  const { body } = await desk.call(`orders/${emptied.id}/amend`, {
    amendments: 0,
    remove: [{ line: 0, quantity: 1 }],
  });
  expect(body.order).toMatchObject({ status: 9, reservation_status: 1 });
});

test("an order that has been handed over reads Paid, and a tab of another branch's desk changes nothing here", async () => {
  const [shop, other] = [await service.open(), await service.open()];
  const order = await shop.order(2);
  for (const status of [1, 3, 5]) await shop.move(order, status);
  const staff = await staffAt(shop.desk);
  expect((await staff.open(`/desk/ticket/${order.id}`)).text).toMatch(/Paid KD 1\.000/);
  const oldTab = await staff.open("/desk/items");
  await staff.open(other.desk.link);
  expect((await staff.submit(oldTab, "li form button")).status).toBe(422);
  expect((await other.desk.call("items")).body.items[0].sold_out).toBe(false);
});
