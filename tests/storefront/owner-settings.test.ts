import Papa from "papaparse";
import { expect, inject, test } from "vitest";
import { apiAt } from "../support/api";
import { customersAt } from "../support/customers";
import {
  fieldOn,
  OWNER,
  ownedCafe,
  ownerAt,
  ownerLinkOf,
  problemsOn,
  rowsOn,
} from "../support/owner";
import { NEAR } from "../support/places";
import { Visitor } from "../support/visitor";

const server = inject("server");
const api = apiAt(server);

test("weekly hours are changed by day or for every day, and half a shift is refused", async () => {
  const { owner, venue } = await ownedCafe(server);
  const path = `hours?branch=${venue.id}`;
  const hours = async () => (await owner.file()).branches[0].hours;
  expect(problemsOn(await owner.edit(path, { "Monday > From": "09:00" }))).toEqual([
    "Monday · Until: Enter a time such as 09:30.",
  ]);
  await owner.edit(path, {
    "Monday > From": "17:00",
    "Monday > Until": "01:00",
    "Sunday > Hours": "closed",
  });
  expect(await hours()).toMatchObject({ mon: "17:00-01:00", tue: "always", sun: "closed" });
  const list = await owner.edit(path, { "Monday > Use these hours for every day": true });
  expect([await hours(), rowsOn(list)]).toEqual(["17:00-01:00", ["Weekly hours 17:00–01:00"]]);
});

test("holiday hours are added, changed and deleted", async () => {
  const { owner, venue } = await ownedCafe(server);
  const backwards = await owner.edit(`holiday?branch=${venue.id}`, {
    "First day": "2099-03-02",
    "Last day": "2099-03-01",
  });
  expect(problemsOn(backwards)).toEqual(["Last day: This is before the first day."]);
  expect(
    problemsOn(await owner.submit(backwards, { "First day": "2020-01-01", "Last day": "" })),
  ).toEqual(["First day: This day has already passed."]);
  const list = await owner.submit(backwards, { "Last day": "" });
  expect(rowsOn(list)[1]).toBe("March 2, 2099 Closed");
  const changed = await owner.submit(await owner.follow(list, "March 2"), {
    From: "10:00",
    Until: "14:00",
  });
  expect((await owner.file()).branches[0].dated_hours).toEqual([
    { from: "2099-03-02", hours: "10:00-14:00" },
  ]);
  expect(
    rowsOn(await owner.submit(await owner.follow(changed, "March 2"), {}, "delete")),
  ).toHaveLength(1);
});

test("both editors of hours say that closing leaves what is already taken on the desk", async () => {
  const { owner, venue } = await ownedCafe(server);
  for (const kind of ["hours", "holiday"])
    expect((await owner.open(`edit/${kind}?branch=${venue.id}`)).text).toContain(
      "Closing does not cancel orders or reservations that you have already taken. They stay on the order desk.",
    );
});

test("a zone's terms are changed, and an empty fee is not taken for free delivery", async () => {
  const { owner, venue } = await ownedCafe(server);
  await venue.republish({
    selling: { delivery: {} },
    branches: [{ id: venue.id, name: "Main", hours: "always", zones: [NEAR] }],
  });
  const form = await owner.follow(await owner.open("zones"), "Near");
  expect(problemsOn(await owner.submit(form, { "Delivery fee (KWD)": "" }))).toEqual([
    "Delivery fee (KWD): Fill this in.",
  ]);
  expect(
    problemsOn(await owner.submit(form, { "Free delivery for orders from (KWD)": "0" })),
  ).toEqual([expect.stringContaining("above 0")]);
  await owner.submit(form, { "Delivery fee (KWD)": "1.25", "Minimum order (KWD)": "4" });
  expect((await owner.file()).branches[0].zones).toEqual([
    { ...NEAR, fee: "1.250", min_order: "4.000" },
  ]);
});

test("a coupon, a discount and a banner are made, and price an order", async () => {
  const { owner, venue } = await ownedCafe(server);
  const both = await owner.edit("coupon", {
    "Coupon code": "Eid",
    "Percent off": "10%",
    "Amount off (KWD)": "1",
  });
  expect(problemsOn(both)).toEqual(["Percent off: Give either a percentage or an amount."]);
  await owner.submit(both, {
    "Amount off (KWD)": "",
    "Limits on use > Uses for each customer": "1",
    "Applies to > Add an item": "Tea",
  });
  expect(
    problemsOn(await owner.edit("coupon", { "Coupon code": " EID", "Free delivery": true })),
  ).toEqual([expect.stringContaining("already one")]);
  await owner.edit("discount", {
    "Applies to": "item Tea",
    "Amount off (KWD)": "0.1",
    "Last day": "2099-01-01",
  });
  const list = await owner.edit("banner", {
    "Name · English": "Eid offer",
    "Coupon that it offers": "Eid",
  });
  expect(rowsOn(list)).toEqual(["Eid 10%", "Tea KD 0.100 · Until January 1, 2099", "Eid offer"]);
  const order = await customersAt(server).orderTea(venue, 2, { coupon_code: "eid" });
  expect(order.amounts.total).toBe(0.72);
  expect(problemsOn(await owner.edit("coupon?key=EID", {}, "delete"))).toEqual([
    expect.stringContaining("still uses this"),
  ]);
});

test("a second standing discount on one target is refused, but not one with dates or another target", async () => {
  const { owner } = await ownedCafe(server, { discounts: [{ percent: 20 }] });
  const taken = [expect.stringContaining("Applies to: This already has a discount (20%)")];
  const second = await owner.edit("discount", { "Percent off": "30" });
  expect(problemsOn(second)).toEqual(taken);
  const list = await owner.submit(second, { "Applies to": "item Tea" });
  const moved = await owner.submit(await owner.follow(list, "Tea"), { "Applies to": "" });
  expect(problemsOn(moved)).toEqual(taken);
  await owner.submit(moved, { "Last day": "2099-01-01" });
  expect((await owner.file()).discounts).toEqual([
    { percent: 20 },
    { percent: 30, to: "2099-01-01" },
  ]);
});

test("the offers mark each discount that another replaces, and a folder's rivals can still be edited", async () => {
  const { owner } = await ownedCafe(server, {
    discounts: [
      { percent: 20 },
      { percent: 10 },
      { percent: 50, to: "2020-01-01" },
      { item: "Tea", percent: 1, hours: "16:00-18:00" },
      { item: "Tea", percent: 2, hours: "17:00-19:00" },
      { item: "Tea", percent: 3, hours: "19:00-20:00" },
      { item: "Cake", percent: 4, lists: ["delivery"] },
      { item: "Cake", percent: 5, lists: ["dine_in"] },
      { item: "Coffee", percent: 6, to: "2099-01-01" },
      { item: "Coffee", percent: 7, from: "2099-01-02" },
      { item: "Coffee", percent: 8 },
    ],
  });
  const first = await owner.follow(await owner.open("offers"), "The whole menu");
  const rows = rowsOn(await owner.submit(first, { "Percent off": "25" }));
  const note = (other: string) =>
    `Only one discount applies at a time. The other (${other}) takes this one’s place.`;
  expect(rows.filter((row) => /Hidden|Only one/.test(row))).toEqual([
    `The whole menu Hidden 25% ${note("10%")}`,
    `Tea 1% · 16:00–18:00 ${note("2% · 17:00–19:00")}`,
    `Coffee 8% ${note("7% · From January 2, 2099")}`,
  ]);
});

test("the report and the export have the day's orders, and the codes its tables", async () => {
  const { owner, venue } = await ownedCafe(server);
  await venue.republish({
    branches: [{ id: venue.id, name: "Main", hours: "always", tables: ["Terrace"] }],
  });
  await customersAt(server).orderTea(venue, 3);
  const report = await owner.open("report");
  expect(report.text).toMatch(/Total of the orders KD 1.500/);
  const day = fieldOn(report, "First day").getAttribute("value");
  const { headers, html } = await owner.open(`files/orders.csv?branch=&from=${day}&to=${day}`);
  expect(headers["content-disposition"]).toBe(`attachment; filename="${venue.id}_${day}.csv"`);
  expect(Papa.parse(html, { header: true, skipEmptyLines: true }).data).toMatchObject([
    { number: "1", total: "1.500" },
  ]);
  expect((await owner.open("files/orders.csv?from=yesterday")).status).toBe(400);
  expect((await owner.open("codes")).text).toContain(`${server.origin}/${venue.id}?table=Terrace`);
});

test("a desk's link is shown once, opens the desk, and is revoked", async () => {
  const { owner } = await ownedCafe(server);
  const made = await owner.submit(await owner.open("desks"), {}, "make");
  const { pathname, search } = new URL(made.dom.querySelector("#link").text);
  expect(made.dom.querySelector("[role=status] a").getAttribute("href")).toBe(
    server.origin + pathname + search,
  );
  const tablet = new Visitor(server.origin);
  expect((await tablet.open(pathname + search)).path).toBe("/desk");
  const page = await owner.open("desks");
  expect(page.html).not.toContain(search.slice(5));
  for (const _ of ["once", "again"])
    expect((await owner.submit(page, {}, "revoke")).text).toContain("no longer works");
  expect((await tablet.open("/desk")).path).toBe("/desk/open");
});

test("the pages close with a revoked key, never open with the platform's, and follow the owner's language", async () => {
  const { owner } = await ownedCafe(server);
  expect(rowsOn(await owner.open("menu?category=Counter&lang=ar"))[0]).toContain("شاي");
  await api.operate(`keys/${owner.id}/revoke`, {});
  expect((await owner.open("menu")).path).toBe(`${OWNER}/open`);
  expect((await new Visitor(server.origin).open(`${OWNER}/open?key=${server.key}`)).text).toContain(
    "not an owner’s key",
  );
});

test("a form that was left open does not change the venue whose link was opened since", async () => {
  const [{ owner }, other] = await Promise.all([ownedCafe(server), api.openVenue()]);
  const form = await owner.open("edit/item?key=Tea");
  await owner.browser.open((await ownerLinkOf(api, other.id)).link);
  expect((await owner.submit(form, { "Price (KWD)": "9" })).text).toContain("Another venue");
  expect((await (await ownerAt(server, api, other.id)).published()).version).toBe(1);
});
