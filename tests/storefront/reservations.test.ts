import { beforeEach, describe, expect, inject, test } from "vitest";
import { apiAt, cafeItems, menuOf } from "../support/api";
import { customersAt, newPhone } from "../support/customers";
import { NOOR, placeOrder, problemsOn } from "../support/ordering";
import { at, DAY, FEAST, openBistro } from "../support/reservations";
import { cardNamesOn, fieldValue, Visitor } from "../support/visitor";

const server = inject("server");
const api = apiAt(server);
let guest: Visitor;

beforeEach(() => {
  guest = new Visitor(server.origin);
});

const formFor = (venue, visitor = guest) => visitor.open(`${venue.form}?date=${DAY}`);
const reserve = (page, typed = {}, visitor = guest) =>
  visitor.submit(page, ".button[value=reserve]", { ...NOOR, time: at("19:00"), ...typed });
const timesOn = ({ dom }) =>
  dom.querySelectorAll(".times bdi").map(({ text }) => text.replace(/\s/g, " "));

test("a venue with one selling type keeps its home page once it takes reservations", async () => {
  const venue = await openBistro(api, { selling: { dinein: {} } });
  expect((await guest.open(`/${venue.id}`)).text).toMatch(/Dine-in.*Reserve a table/);
});

test("an unknown type is 404, one that is not offered leads home, and one with no menu to the form", async () => {
  const { id, form } = await openBistro(api);
  expect((await guest.open(`/${id}/reservation/boat`)).status).toBe(404);
  expect((await guest.open(`/${id}/reservation/reserv_service`)).path).toBe(`/${id}`);
  expect((await guest.open(`/${id}/reserv_dinein`)).path).toBe(form);
  expect((await guest.open(`/${(await api.openVenue()).id}/reserv_dinein`)).text).toContain("Tea");
});

test("the form offers the parties and times that can be seated", async () => {
  const venue = await openBistro(api);
  await venue.reserve("19:00");
  const page = await formFor(venue);
  expect(page.dom.querySelectorAll("[name=party] option")).toHaveLength(6);
  expect(timesOn(page)).toEqual(["5:00 PM", "5:30 PM", "8:30 PM", "9:00 PM", "9:30 PM"]);
});

test.each(["19:00", "7:00 PM", `${DAY} 19:00`, "٧:٠٠ pm"])(
  "a link's time may be %s",
  async (time) => {
    const page = await guest.open(
      `${(await openBistro(api)).form}?${new URLSearchParams({ party: "4", date: DAY, time })}`,
    );
    expect(["party", "time"].map((name) => fieldValue(page.dom, name))).toEqual(["4", at("19:00")]);
  },
);

test.each([
  [{ party: "7" }, "party", /cannot be seated/],
  [{ party: "many" }, "party", /number of guests/],
  [{ time: "" }, "time", /Choose a time/],
  [{ time: at("16:00") }, "time", /not on offer/],
  [{ date: "2030-01-01" }, "time", /changed the day/],
  [{ date: "28/12/2026" }, "date", /day from the list/],
  [{ phone: "123" }, "phone", /not a valid one/],
  [{ name: "" }, "name", /Enter your name/],
])("%j is refused by its field, and the rest is kept", async (typed, field, message) => {
  const venue = await openBistro(api);
  const page = await reserve(await formFor(venue), { note: "By the <window>", ...typed });
  expect([page.status, page.dom.querySelector(`#form-${field}-error`).text]).toEqual([
    422,
    expect.stringMatching(message),
  ]);
  expect([fieldValue(page.dom, "note"), await venue.listed()]).toEqual(["By the <window>", []]);
});

test("a time that has just gone is refused, and is no longer offered", async () => {
  const venue = await openBistro(api);
  const form = await formFor(venue);
  await venue.reserve("19:00");
  const page = await reserve(form);
  expect([
    problemsOn(page),
    timesOn(page).includes("7:00 PM"),
    fieldValue(page.dom, "name"),
  ]).toEqual([["That time is no longer free. Choose another."], false, "Noor"]);
});

test("a form sent twice, at once, after a lost answer or after Back, makes one reservation", async () => {
  const venue = await openBistro(api, { tables: [1, 2, 3].map((name) => ({ name, seats: 2 })) });
  const form = await formFor(venue);
  await Promise.all([reserve(form, {}, guest.copy()), reserve(form, {}, guest.copy())]);
  expect((await reserve(form, { time: at("20:00") })).text).toMatch(
    /later changes were not applied.*7:00/,
  );
  expect((await reserve(await formFor(venue))).text).toContain("Reservation #1");
  expect(await venue.listed()).toHaveLength(1);
});

test("an id alone opens nothing, and the link's secret is exchanged for a cookie", async () => {
  const venue = await openBistro(api);
  const { id, ref } = (await venue.reserve("19:00")).body.reservation;
  const path = `/${venue.id}/reservation/success/${id}`;
  for (const rest of ["", "/calendar.ics"])
    expect((await guest.open(path + rest)).path).toContain("/login");
  expect((await guest.open(`/demo/reservation/success/${id}?ref=${ref}`)).status).toBe(404);
  expect(await guest.open(`${path}?ref=${ref}`)).toMatchObject({
    path,
    text: expect.stringContaining("Reservation #1"),
  });
});

test("the calendar file has the instants, and a note stays text in it", async () => {
  const page = await reserve(await formFor(await openBistro(api)), {
    note: "Cake; candles, too\r\nEND:VEVENT",
  });
  const { headers, html } = await guest.send(`${page.path}/calendar.ics`);
  const lines = html.replace(/\r\n[ \t]/g, "").split("\r\n");
  const day = DAY.replaceAll("-", "");
  expect(headers["content-type"]).toBe("text/calendar; charset=utf-8");
  expect(lines).toEqual(
    expect.arrayContaining([
      `DTSTART:${day}T160000Z`,
      `DTEND:${day}T173000Z`,
      "STATUS:TENTATIVE",
      "LOCATION:1 Gulf Road\\, Salmiya",
    ]),
  );
  expect(lines.find((line) => line.startsWith("DESCRIPTION"))).toContain(
    "Cake\\; candles\\, too\\nEND:VEVENT",
  );
  expect(lines.filter((line) => line === "END:VEVENT")).toHaveLength(1);
});

test("history needs a login, and shows each status", async () => {
  const venue = await openBistro(api, { tables: [1, 2, 3, 4].map((name) => ({ name, seats: 2 })) });
  const history = `/${venue.id}/reservation/history`;
  expect((await customersAt(server).logInAs(guest, history)).text).toContain("No reservations yet");
  for (const [index, moves] of [[], [1], [2], [1, 3]].entries()) {
    const { path } = await reserve(await formFor(venue), { time: at(`${17 + index}:00`) });
    for (const status of moves) await venue.move(Number(path.split("/").at(-1)), status);
  }
  expect((await guest.open(history)).text).toMatch(
    /Completed.*Declined by the venue.*Confirmed.*Waiting for the venue/,
  );
});

test("a venue that verifies guests asks for a passcode first", async () => {
  const venue = await openBistro(api, { verify_guests: true });
  const phone = newPhone();
  const asked = await reserve(await formFor(venue), { phone });
  expect(await venue.listed()).toEqual([]);
  const passcode = await customersAt(server).codeSentTo(phone);
  expect((await guest.submit(asked, ".button[value=reserve]", { passcode })).text).toContain(
    "Reservation #1",
  );
});

describe("ordering ahead", () => {
  const open = () => openBistro(api, { reservations: { order_ahead: true } });
  async function toCheckout(venue) {
    const menu = await guest.submit(await formFor(venue), "[value=order-ahead]", {
      ...NOOR,
      time: at("19:00"),
      party: "4",
      note: "Birthday",
    });
    await guest.open(menu.path, { add: FEAST });
    return guest.open(`${menu.path}/checkout`);
  }

  test("each menu has only its own items", async () => {
    const { id } = await open();
    const namesAt = async (type) => cardNamesOn(await guest.open(`/${id}/${type}`));
    expect([await namesAt("reserv_dinein"), await namesAt("dinein")]).toEqual([
      ["Feast"],
      ["Tea", "Coffee", "Cake"],
    ]);
  });

  test("checkout needs a time, and the tabs keep to the reservation's cart", async () => {
    const venue = await open();
    await guest.open(`/${venue.id}/reserv_dinein`, { add: FEAST });
    expect((await guest.open(`/${venue.id}/reserv_dinein/checkout`)).path).toBe(venue.form);
    expect(
      (await guest.open(`/${venue.id}/more`)).dom
        .querySelector(".tabs [href$=cart]")
        .getAttribute("href"),
    ).toBe(`/${venue.id}/reserv_dinein/cart`);
  });

  test("the order is placed once with its reservation, and empties the cart", async () => {
    const venue = await open();
    const checkout = await toCheckout(venue);
    await placeOrder(guest.copy(), checkout);
    expect((await placeOrder(guest, checkout)).text).toMatch(
      /Reservation #1.*What you ordered ahead.*4 guests.*Birthday/,
    );
    expect([(await venue.listed()).length, Boolean(guest.cookie("cart"))]).toEqual([1, false]);
  });

  test("a time that goes while the customer chooses is refused, and the cart is kept", async () => {
    const venue = await open();
    const checkout = await toCheckout(venue);
    await venue.reserve("19:00");
    expect(problemsOn(await placeOrder(guest, checkout))).toEqual([
      "That time is no longer free. Choose another.",
    ]);
    expect(await guest.cartLines(`/${venue.id}/reserv_dinein`)).toEqual(["1 Feast"]);
  });

  test.each(["came", "was lost"])(
    "an unpaid order whose answer %s gives way when its reservation is changed",
    async (answer) => {
      const venue = await open();
      const checkout = await toCheckout(venue);
      await placeOrder(answer === "came" ? guest : guest.copy(), checkout, { paymentType: "1" });
      const cart = await guest.submit(await formFor(venue), ".button[value=order-ahead]", {
        time: at("21:00"),
        party: "6",
      });
      const gateway = await placeOrder(
        guest,
        await guest.open(cart.path.replace("cart", "checkout")),
        { paymentType: "1" },
      );
      await guest.submit(gateway, "[value=approve]");
      expect(await venue.listed()).toMatchObject([{ users: 6, from: at("21:00") }]);
    },
  );

  test("it does not take a second table for a time that is already reserved, or cut a long note short", async () => {
    const venue = await openBistro(api, {
      reservations: { order_ahead: true },
      tables: [1, 2].map((name) => ({ name, seats: 4 })),
    });
    await reserve(await formFor(venue));
    const orderAhead = async (typed) =>
      problemsOn(await guest.submit(await formFor(venue), "[value=order-ahead]", typed));
    expect(await orderAhead({ time: at("19:00") })).toEqual([
      expect.stringContaining("already have a reservation"),
    ]);
    expect(await orderAhead({ time: at("21:00"), note: "x".repeat(501) })).toEqual([
      expect.stringContaining("500 characters"),
    ]);
  });

  test("a dish that cannot be ready in time is named in the cart", async () => {
    const slow = {
      name: "Feast",
      price: 9,
      lists: ["reservation"],
      preparation_minutes: 5 * 24 * 60,
    };
    const page = await toCheckout(
      await openBistro(api, {
        reservations: { order_ahead: true },
        ...menuOf([...cafeItems(), slow]),
      }),
    );
    expect(page.text).toContain("Feast takes 5 days to prepare. Choose a later time.");
  });

  test("paying online ends on the reservation", async () => {
    const gateway = await placeOrder(guest, await toCheckout(await open()), { paymentType: "1" });
    expect((await guest.submit(gateway, "[value=approve]")).text).toMatch(
      /Reservation #1.*Waiting for the venue/,
    );
  });
});

test.each(["0000-01-01T00:00Z", "9999-12-31T23:59-23:00"])(
  "a time of %s leaves the form working",
  async (time) => {
    const { form } = await openBistro(api);
    const statuses = [
      await guest.open(`${form}?time=${time}`),
      await guest.open(form, { intent: "reserve", party: 2, time }),
      await guest.open(form),
    ];
    expect(statuses.map(({ status }) => status)).toEqual([200, 422, 200]);
  },
);
