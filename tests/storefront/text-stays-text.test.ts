import { readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { beforeAll, expect, inject, test } from "vitest";
import { parse as parseYaml } from "yaml";
import { ADDRESS_FIELDS } from "~/domain/address";
import { apiAt, cafeFile } from "../support/api";
import { CUSTOMERS, SHORT } from "../support/awkward";
import {
  expectIntact,
  expectTextStaysText,
  spaced,
  stringsIn,
  textsOfHtml,
} from "../support/awkward-checks";
import { LINK, openAwkwardVenue } from "../support/awkward-venue";
import { runSufra } from "../support/command";
import { customersAt, newPhone } from "../support/customers";
import { deskOf } from "../support/desk";
import { folderWith } from "../support/folders";
import { placeOrder, problemsOn } from "../support/ordering";
import { at, DAY } from "../support/reservations";
import { serveStandIn } from "../support/stand-ins/serve";
import { fieldValue, type Page, Visitor } from "../support/visitor";

const server = inject("server");
const api = apiAt(server);
const { messagesTo, codeSentTo } = customersAt(server);

const [noor, phone] = [new Visitor(server.origin), newPhone()];
/** The pages that were passed on the way, which cannot be opened again. */
const passed: Page[] = [];
const events = [];
let venue: Awaited<ReturnType<typeof openAwkwardVenue>>;
let orders: string[];
let booking: string;

beforeAll(async () => {
  venue = await openAwkwardVenue(server);
  const endpoint = await serveStandIn(({ body }) => [200, events.push(JSON.parse(body))]);
  await api.operate("webhooks", { business: venue.id, url: endpoint.origin });
  const [home, long] = [`/${venue.id}`, CUSTOMERS.typed];
  const pass = async (opening: Promise<Page>) => {
    const page = await opening;
    expect(problemsOn(page), page.path).toEqual([]);
    passed.push(page);
    return page;
  };
  const address = Object.fromEntries(
    ADDRESS_FIELDS.filter((field) => field !== "paci").map((field) => [`address_${field}`, long]),
  );
  await pass(noor.open(`${home}/login`, { intent: "send-sms", phone }));
  await noor.open(`${home}/login`, {
    intent: "verify-passcode",
    passcode: await codeSentTo(phone),
  });
  await pass(noor.open(`${home}/profile`, { intent: "save-profile", name: long }));
  const location = { intent: "save-location", label: SHORT.typed, place: 1, ...address };
  await pass(noor.open(`${home}/locations`, location));

  const gift = { isGift: "on", giftName: long, giftPhone: phone, giftMessage: long };
  const car = { carModel: SHORT.typed, carColor: SHORT.typed, carPlate: SHORT.typed };
  const line = { intent: "add-item", item: 1, "group-1": 1, note: long };
  orders = [];
  for (const [way, typed] of Object.entries({
    delivery: { ...address, ...gift, addressFor: "gift" },
    car_pickup: car,
    dinein: { table: "1" },
  })) {
    const menu = `${home}/${way}`;
    await noor.open(`${menu}?${new URLSearchParams({ coupon: SHORT.typed })}`);
    await noor.open(`${menu}/1/1`, line);
    await pass(noor.open(`${menu}/cart`));
    const checkout = await pass(noor.open(`${menu}/checkout`));
    expect(checkout.path, checkout.text).toBe(`${menu}/checkout`);
    const fields = { name: long, phone, note: long, paymentType: "2", ...typed };
    orders.push((await pass(placeOrder(noor, checkout, fields))).path);
  }
  const form = await pass(noor.open(`${home}/reservation/reserv_dinein?date=${DAY}`));
  const guest = { name: long, phone, note: long, time: at("19:00") };
  booking = (await pass(noor.submit(form, ".button[value=reserve]", guest))).path;
  await pass(noor.open(`${home}/Feedback`, { rate: 5, comment: long, "answer-1": long }));
  await noor.open(`${home}/delivery/1/1`, line);
  await noor.open((await deskOf(api, venue.id)).link);
  return endpoint.stop;
});

test("text stays text on every page, and in its data", async () => {
  const pages = `delivery delivery/1 delivery/1/1 delivery/cart delivery/area delivery/time dinein
    Branches Feedback more settings account profile locations locations?edit=new orders/history
    reservation/history`
    .split(/\s+/)
    .map((page) => `/${venue.id}/${page}`);
  const tickets = orders.map((path) => `/desk/ticket/${path.split("/").at(-1)}`);
  const search = `/${venue.id}/delivery/search?${new URLSearchParams({ q: SHORT.shown })}`;
  pages.push(`/${venue.id}`, search, "/desk", "/desk/items", "/desk/feedback", ...tickets);
  const others = [
    "manifest.webmanifest",
    "delivery.data",
    "delivery/area/map",
    "delivery/1/1/sheet",
  ];
  const arabic = noor.copy();
  arabic.cookies.set("i18n_redirected", "ar");
  const opened = await Promise.all([
    ...[...pages, ...others.map((path) => `/${venue.id}/${path}`)].map((path) => noor.open(path)),
    ...[pages[0], orders[0], tickets[2], booking].map((path) => arabic.open(path)),
  ]);
  for (const page of [...passed, ...opened])
    expect.soft(expectTextStaysText(page), page.path).toBeGreaterThan(0);
});

test("a refused form comes back with what was typed", async () => {
  const form = await noor.open(`/${venue.id}/delivery/checkout`);
  const typed = CUSTOMERS.shown;
  const page = await placeOrder(noor, form, { name: typed, phone: typed, note: typed });
  expect(page.status).toBe(422);
  expectTextStaysText(page);
  expect(fieldValue(page.dom, "note")).toBe(typed);
});

test("text stays text in links", async () => {
  const hrefsOn = async (path: string) =>
    (await noor.open(path)).dom.querySelectorAll("main a").map((link) => link.getAttribute("href"));
  const [order, more, menu] = await Promise.all(
    [orders[0], `/${venue.id}/more`, `/${venue.id}/delivery`].map(hrefsOn),
  );
  const whatsapp = new URL(order.find((href) => href.startsWith("https://wa.me/")));
  expect(expectIntact(whatsapp.searchParams.get("text"), "WhatsApp")).toBe(1);
  expect(more.map((href) => new URL(href, server.origin).href)).toContain(new URL(LINK).href);
  const banner = await noor.copy().open(menu.find((href) => href.includes("?coupon=")));
  expect(banner.path).toContain("coupon_result=applied");
  expect((await noor.send(`/${venue.id}/sitemap.xml`)).html).not.toContain("zq-");
});

test("in a policy, where markup is the owner's own, only what is allowed stays", async () => {
  for (const path of ["Policies", "wallet/home", "wallet/1"]) {
    const { html, dom } = await noor.open(`/${venue.id}/${path}`);
    textsOfHtml(html, path);
    expect(dom.querySelector(".rich-text").innerHTML, path).toMatch(/^=«[^<]*$/);
  }
});

test("text stays text in a calendar file", async () => {
  const { html, headers } = await noor.send(`${booking}/calendar.ics`);
  const lines = html
    .replace(/\r\n[ \t]/g, "")
    .trimEnd()
    .split(/\r\n|[\r\n\u2028]/);
  expect(lines.map((line) => /^[A-Z-]*/.exec(line)[0]).join(" ")).toBe(
    "BEGIN VERSION CALSCALE PRODID METHOD X-PUBLISHED-TTL BEGIN UID SUMMARY DTSTAMP DTSTART DTEND SEQUENCE DESCRIPTION LOCATION STATUS END END",
  );
  const read = lines.join().replace(/\\(.)/g, (_, sign) => (sign === "n" ? "\n" : sign));
  expect(expectIntact(read, "calendar")).toBe(4);
  expect(headers["content-disposition"]).toBe('attachment; filename="reservation-1.ics"');
});

test("text stays text in messages, where it starts no line, and in webhooks", async () => {
  await expect.poll(() => messagesTo(phone), { timeout: 30_000 }).toHaveLength(4);
  const bodies = (await messagesTo(phone)).map(({ Body }) => Body);
  expect(bodies.map((body) => expectIntact(body, "SMS", spaced))).toEqual([1, 1, 1, 1]);
  await expect.poll(() => events, { timeout: 30_000 }).toHaveLength(4);
  for (const event of events) {
    const found = stringsIn(event).filter((text) => expectIntact(text, event.type));
    expect(found.length).toBeGreaterThan(2);
  }
});

test("text stays text in what the command prints and writes", async () => {
  const folder = folderWith();
  const sufra = async (...words) => {
    const flags = [venue.id, ...words.slice(1), "--remote", server.api, "--key", server.key];
    const { output, errors, status } = await runSufra(folder, [words[0], ...flags]);
    expect(status, errors).toBe(0);
    expect.soft(output, words.join(" ")).not.toMatch(/[^\P{Cc}\r\n]|[\u2028-\u202e]/u);
    return output;
  };
  const [table, csv, json] = await Promise.all([
    sufra("orders"),
    sufra("orders", "--csv"),
    sufra("orders", "--json"),
    sufra("qr", "--site", server.origin, "--out", "codes.html"),
    sufra("export", "--out", "."),
  ]);
  const rows = table.trimEnd().split("\n");
  expect(rows.map((row) => expectIntact(spaced(row), "table", spaced))).toEqual([0, 2, 2, 2]);
  const cells = Papa.parse(csv.trim()).data.flat();
  expect(cells.filter((cell) => expectIntact(cell, "CSV")).length).toBeGreaterThan(12);
  expect(cells.filter((cell) => cell.startsWith("="))).toEqual([]);
  expect(expectIntact(stringsIn(JSON.parse(json)).join(), "JSON")).toBeGreaterThan(30);

  const codes = textsOfHtml(readFileSync(join(folder, "codes.html"), "utf8"), "codes");
  expect(expectIntact(codes.join(), "codes")).toBe(6);
  const link = codes.find((text) => text.startsWith(server.origin)).replace(server.origin, "");
  expect((await new Visitor(server.origin).open(link)).text).toContain("Table =«");
  // A file goes back to its owner exactly as they wrote it.
  const exported = parseYaml(readFileSync(join(folder, "venue.yaml"), "utf8"));
  const owners = (file) => stringsIn(file).filter((text) => text.includes("<style"));
  expect(owners(exported)).toEqual(owners(venue.file));
});

test("a setting that is no free text refuses it, by name", async () => {
  const { typed } = SHORT;
  const { body } = await api.tryPublish({
    ...cafeFile(typed),
    ...{ country: typed, currency: typed, time_zone: typed, domain: typed, whatsapp: typed },
    theme: { primary: "#fff;}</style>", accent: "red", background: "#ffffff\n" },
    social: { website: "javascript:void 0" },
    moved_to: typed,
  });
  expect([...new Set(body.issues.map(({ path }) => path))].sort().join(" ")).toBe(
    "branches.0.id country currency domain id moved_to social.website theme.accent theme.background theme.primary time_zone whatsapp",
  );
});
