import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { seal } from "~/edge/cookies/seal.server";
import { Visitor } from "~/visitor/visitor.server";
import { headerOf, sentBy } from "../support/cookie-headers";

const SECRETS = ["secret"];
const [CAFE, BAKERY] = [{ businessId: 1 }, { businessId: 2 }];
const HOME = { whereabouts: { areaId: 1 }, address: { street: "Palm Street" } };
const OFFICE = { whereabouts: { areaId: 2 }, address: { street: "Mill Road" } };
const car = { model: "Corolla", color: "White", plate: "" };
const order = { secret: "s", number: 1, placedAt: 1, cartId: "c", customerId: 7 };

const OLD = {
  session: [{ ...BAKERY, customerId: 7, token: "token" }],
  cart: {
    ...CAFE,
    id: "cart",
    revision: 3,
    sellingType: "delivery",
    lines: [[1, 1, 2, [[3, 1]], "Hot"]],
    note: "No nuts",
    tipPercent: 5,
  },
  coupon: { ...CAFE, coupon: { code: "TEN", type: "percent", value: 10 } },
  plan: {
    ...CAFE,
    table: { branchId: 1, id: 5 },
    slot: { type: "delivery", start: 9 },
    unanswered: { branchId: 1, key: "the-key-of-a-lost-one", start: 8 },
  },
  delivery: {
    ...CAFE,
    whereabouts: OFFICE.whereabouts,
    draft: OFFICE.address,
    known: [HOME],
    phone: "+96550012345",
  },
  details: { name: "Noor", phone: "+96550012345", car },
  orders: [
    { ...CAFE, ...order, id: 1 },
    { ...BAKERY, ...order, id: 2 },
  ],
  reservations: [{ ...CAFE, id: 3, secret: "r", number: 1, from: 1 }],
  payments: [{ ...BAKERY, id: 4, secret: "p" }],
  phones: [{ ...CAFE, phone: "+96550012345", proof: "proof" }],
  filter: { ...CAFE, without: ["nuts"], diets: [] },
};

function headerWith(cookies: object) {
  return Object.entries(cookies)
    .flatMap(([kind, data]) => {
      const name = `sufra_${kind}`;
      const sealed = seal(name, { version: 1, expiresAt: Date.now() + 60_000, data }, SECRETS);
      return [`${name}=${sealed.slice(0, 3980)}`, `${name}_2=${sealed.slice(3980)}`];
    })
    .filter((pair) => !pair.endsWith("="))
    .join("; ");
}

/** The browser after one page at the café. */
function upgraded(cookies: object, type = "text/html") {
  const before = headerWith(cookies);
  const visitor = new Visitor(before, SECRETS, false);
  visitor.at(CAFE);
  const header = headerOf(sentBy(visitor, type), before);
  return { before, header, visitor: new Visitor(header, SECRETS, false) };
}

test("one page moves everything to its own business, and leaves only the filter as it was", () => {
  const { header, visitor } = upgraded(OLD);
  expect(header.match(/sufra_[a-z]+(?==)/g).sort()).toEqual(["sufra_filter"]);
  const [cafe, bakery] = [visitor.at(CAFE), visitor.at(BAKERY)];
  expect(cafe.cart).toMatchObject({
    id: "cart",
    revision: 3,
    tipPercent: 5,
    lines: [{ count: 2, modifiers: [{ id: 3, quantity: 1 }], note: "Hot" }],
  });
  expect(cafe.draft.get().fields).toEqual({ note: "No nuts" });
  expect(cafe.choices.get()).toEqual({
    coupon: { code: "TEN", terms: { type: "percent", value: 10 } },
    slot: OLD.plan.slot,
  });
  expect(cafe.plan.get()).toEqual({ table: OLD.plan.table, unanswered: { branchId: 1, start: 8 } });
  expect(cafe.keyFor("reservation")).toBe("the-key-of-a-lost-one");
  expect(cafe.places.get()).toEqual({
    whereabouts: { areaId: 2 },
    typed: [OFFICE, HOME],
    phone: "+96550012345",
  });
  expect(cafe.details.get()).toEqual(OLD.details);
  const idsIn = (list) => list.get().map(({ id, proof }) => id ?? proof);
  expect(
    [cafe.orders, cafe.reservations, cafe.phones, bakery.orders, bakery.payments].map(idsIn),
  ).toEqual([[1], [3], ["proof"], [2], [4]]);
  expect([cafe.login, bakery.login?.token, bakery.cart]).toEqual([undefined, "token", undefined]);
  expect(visitor.filter.get()).toEqual({ without: ["nuts"], diets: [] });
});

test("what a login had copied is left to its account, and its orders end with it", () => {
  const bakery = upgraded(OLD).visitor.at(BAKERY);
  expect(bakery.details.get()).toEqual({ customerId: 7, name: "", phone: "", car });
  bakery.endLogin();
  expect([bakery.orders.get(), bakery.details.get().car.model]).toEqual([[], ""]);
});

test("an address that was typed for a gift stays the gift's", () => {
  const gift = { name: "Dana", phone: "50012346", message: "Enjoy" };
  const cafe = upgraded({ ...OLD, plan: { ...CAFE, gift } }).visitor.at(CAFE);
  expect(cafe.places.get().typed).toEqual([HOME]);
  expect(cafe.draft.get()).toMatchObject({
    giftPlace: OFFICE,
    fields: { isGift: "on", giftName: "Dana", giftMessage: "Enjoy" },
  });
});

test("a cart that is over today's limit stays whole, and can shrink but not grow", () => {
  const lines = Array.from({ length: 40 }, (_, id) => {
    const note = createHash("shake256", { outputLength: 105 }).update(String(id)).digest("base64");
    return [id, 1, 1, [], note];
  });
  const cafe = upgraded({ cart: { ...OLD.cart, lines } }).visitor.at(CAFE);
  const { cart } = cafe;
  expect(cart.lines).toHaveLength(40);
  expect(
    cafe.saveCart({
      ...cart,
      lines: [...cart.lines, { ...cart.lines[0], note: "One more line, with a new note" }],
    }),
  ).toBe(false);
  expect(cafe.saveCart({ ...cart, lines: cart.lines.slice(1) })).toBe(true);
});

test("a poll upgrades nothing, since it may cross a cart edit", () => {
  const { before, header } = upgraded(OLD, "application/json");
  expect(header).toBe(before);
});
