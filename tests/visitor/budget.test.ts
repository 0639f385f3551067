import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { forEachAddressField, limitOf } from "~/domain/address";
import { EMPTY_CART } from "~/domain/cart";
import { ALLERGENS, DIETS } from "~/domain/diet";
import { Visitor } from "~/visitor/visitor.server";
import { headerOf, sentBy } from "../support/cookie-headers";

let draws = 0;

/** Arabic that does not compress. */
function noise(length: number) {
  const bytes = createHash("shake256", { outputLength: length }).update(String(draws++)).digest();
  return String.fromCharCode(...[...bytes].map((byte) => 0x621 + (byte % 42)));
}

function browser() {
  const state = { header: "" };
  const request = (businessId: number, act = (_memory, _visitor) => {}) => {
    const visitor = new Visitor(state.header, ["secret"], true);
    const result = act(visitor.at({ businessId }), visitor);
    state.header = headerOf(sentBy(visitor), state.header);
    expect(state.header.length).toBeLessThan(6975);
    return result;
  };
  const peek = (businessId: number) =>
    new Visitor(state.header, ["secret"], true).at({ businessId });
  return { request, peek };
}

const line = (note = "") => ({ itemId: 1000 + draws, labelId: 1, count: 1, modifiers: [], note });
const cartOf = (...lines) => ({ ...EMPTY_CART, id: "x".repeat(22), lines });
const secret = () => createHash("sha256").update(String(draws++)).digest("base64url");

test("with everything at its longest, the cart in use, its choices, its login and the filter stay", () => {
  const { request, peek } = browser();
  const filter = { without: ALLERGENS, diets: DIETS };
  for (let businessId = 1; businessId <= 12; businessId++) {
    const lines = Array.from({ length: 30 }, () => line(noise(120)));
    const account = { id: 5, businessId, locations: [] };
    request(businessId, (memory, visitor) => {
      visitor.filter.change(filter);
      visitor.deskKey.set(secret());
      visitor.chooseWay({ businessId }, "dinein");
      memory.startLogin({ account, token: secret() });
      memory.visit.set({ branchId: 1, id: 5 });
      memory.saveCoupon({ code: "ALL", type: "fixed", value: 1, itemIds: [...Array(5000).keys()] });
      expect(memory.saveCart(cartOf(...lines))).toBe(true);
    });
    for (let areaId = 1; areaId <= 11; areaId++)
      request(businessId, (memory) => {
        const address = forEachAddressField((field) => noise(limitOf(field)));
        memory.places.choose({ areaId });
        memory.places.saveAddress({ whereabouts: { areaId }, address });
        memory.draft.change({ fields: { note: noise(500), giftMessage: noise(200) } });
        memory.rememberOrder({ id: areaId, secret: secret(), number: 1, placedAt: 1 });
        memory.rememberReservation({ id: areaId, secret: secret(), number: 1, from: 1 });
      });
    const { cart, login, choices, visit, places } = peek(businessId);
    expect([
      cart.lines,
      login.customerId,
      choices.get().coupon.code,
      visit.get().id,
      places.get().whereabouts,
    ]).toEqual([lines, 5, "ALL", 5, { areaId: 11 }]);
    expect(request(businessId, (_memory, visitor) => visitor.filter.get())).toEqual(filter);
  }
});

test("a fourth business ends the cart of the one that was used longest ago, and nothing else of it", () => {
  const { request, peek } = browser();
  const fill = (memory) => {
    memory.saveCart(cartOf(line()));
    memory.details.change({ name: "Noor" });
  };
  for (const businessId of [1, 2, 3]) request(businessId, fill);
  request(1);
  request(9, (_memory, visitor) => visitor.chooseWay({ businessId: 9 }, "dinein"));
  expect(peek(2).cart).toBeDefined();
  request(4, fill);
  expect([1, 2, 3, 4].map((id) => Boolean(peek(id).cart))).toEqual([true, false, true, true]);
  expect(peek(2).details.get().name).toBe("Noor");
});
