import fc from "fast-check";
import { beforeAll, expect, inject, test, vi } from "vitest";
import { ZodError } from "zod";
import { currencyOf } from "~/domain/money";
import { offerAt } from "~/domain/offer";
import { priceOrder } from "~/domain/pricing/price-order";
import { areaAtPin } from "~/domain/zones";
import { couponAnswer } from "~/v5/contract/promotions";
import { readBranches, readTables } from "~/v5/read/branches";
import { readGlossary, readMenu } from "~/v5/read/menu";
import { readOrder, readQuote } from "~/v5/read/order";
import { readBanners, toCoupon } from "~/v5/read/promotions";
import { readShifts } from "~/v5/read/shifts";
import { toVenue, venueAnswer } from "~/v5/read/venue";
import { readCoverage } from "~/v5/read/zones";
import { apiAt, COFFEE, OAT } from "../support/api";
import { damaged, damageTo, nonsenseIn, runs } from "../support/properties";

// The answers are the bundled API's own, so that they keep up with the contract.
const { call, openVenue } = apiAt(inject("server"));
const currency = currencyOf("KWD");
const answers = {};

beforeAll(async () => {
  const demo = (await call("webapp/v5/restaurant/demo?menu=0")).body;
  const { branch_id: branch, user_id: business } = demo.restaurant;
  const cafe = await openVenue({ coupons: [{ code: "TEN", percent: 10 }] });
  const order = {
    branch_id: cafe.branchId,
    selling_types: "pickup",
    order_lines: [{ item_id: COFFEE, price_label_id: 2, quantity: 2, modifiers: `${OAT}` }],
    ...{ name: "Noor", phone: "50012345", coupon_code: "TEN" },
  };
  const calls = {
    menu: [`webapp/v5/menu/${branch}`],
    shifts: [`webapp/v5/shifts/${branch}`],
    zones: [`webapp/zones/${business}?shipping=true`],
    branches: [`webapp/branches/${branch}`],
    tables: [`webapp/tables/${branch}`],
    banners: [`webapp/banners/${branch}?date=01-01-2027`],
    glossary: [`tags-ingredients?branch_id=${branch}&locale=en`],
    coupon: [`webapp/coupon/${cafe.branchId}`, { code: "TEN" }],
    quote: [`service/pos/calc-order/${cafe.branchId}`, order],
    order: ["webapp/order", order],
  };
  answers.venue = demo;
  for (const [name, [path, body]] of Object.entries(calls)) {
    const answer = await call(path, body);
    expect(answer.status, `${path}: ${answer.body.message}`).toBeLessThan(300);
    answers[name] = shortened(answer.body);
  }
  const warn = vi.spyOn(console, "warn").mockImplementation(() => undefined);
  return () => warn.mockRestore();
});

function shortened(answer) {
  const shorten = (key, value) => (/^(slots|items)$/.test(key) ? value.slice(0, 6) : value);
  return JSON.parse(JSON.stringify(answer, shorten));
}

/** The menu, and what a page goes on to work out from it. */
function menuIn(answer) {
  const menu = readMenu([answer], { currency, hasModifiers: true });
  const lines = [...menu.items.values()].map(({ id, categoryId, taxes, labels, groups }) => ({
    ...{ itemId: id, categoryId, taxes, count: 2, ...labels[0] },
    modifiers: groups.flatMap(({ modifiers }) => modifiers.map((one) => ({ ...one, quantity: 1 }))),
  }));
  return {
    items: menu.items,
    offer: offerAt(menu, "car_pickup", "Asia/Kuwait", Date.parse("2027-01-04T09:00Z")),
    total: priceOrder({ currency, lines, venueTaxes: [] }).total,
  };
}

const READERS = {
  venue(answer) {
    const { restaurant, ...rest } = venueAnswer.parse(answer);
    return restaurant && toVenue(restaurant, rest);
  },
  zones(answer) {
    const coverage = readCoverage(answer, { currency, country: "KW" });
    return [coverage, areaAtPin(coverage.zones, { lat: 29.37, lng: 47.98 })];
  },
  menu: menuIn,
  shifts: readShifts,
  branches: readBranches,
  tables: readTables,
  banners: readBanners,
  glossary: readGlossary,
  coupon: (answer) => toCoupon(couponAnswer.parse(answer).coupon, currency),
  quote: readQuote,
  order: readOrder,
};

test.each(Object.entries(READERS))("a damaged %s answer is read or refused", (name, read) => {
  expect(nonsenseIn(read(answers[name]))).toEqual([]);
  const property = fc.property(damageTo(answers[name]), (changes) => {
    try {
      expect(nonsenseIn(read(damaged(answers[name], changes)))).toEqual([]);
    } catch (error) {
      if (!(error instanceof ZodError)) throw error;
    }
  });
  fc.assert(property, runs(30));
});

test("whatever is wrong with one item, the others are read as before", () => {
  const { menu } = answers.menu;
  const whole = menuIn(answers.menu).items;
  const last = { item: menu.items.at(-1) };
  const others = menu.items.slice(0, -1);
  const property = fc.property(damageTo(last), (changes) => {
    const items = [...others, damaged(last, changes).item];
    const read = menuIn({ ...answers.menu, menu: { ...menu, items } }).items;
    for (const { id } of others) expect(read.get(id)).toEqual(whole.get(id));
  });
  expect(whole.size).toBe(menu.items.length);
  fc.assert(property, runs(30));
});
