import { beforeAll, describe, expect, inject, test } from "vitest";
import { apiAt, cafeItems, menuOf } from "../support/api";
import { customersAt } from "../support/customers";
import {
  AT_SEA,
  FAR,
  HARBOUR,
  HILLS,
  HOUSE,
  IN_BOTH,
  IN_HARBOUR,
  LIGHTHOUSE,
  NEAR,
  OLD_TOWN,
  openChain,
} from "../support/places";

const api = apiAt(inject("server"));
const { call } = api;
const { teaOrder } = customersAt(inject("server"));
const HOUR_MS = 3_600_000;
type Chain = Awaited<ReturnType<typeof openChain>>;

const order = (venue: Chain, changes: object, quantity = 4) =>
  call("webapp/order", teaOrder(venue, quantity, { selling_types: "delivery", ...changes }));
const refusal = async (answer: ReturnType<typeof call>) => (await answer).body.code;
const toOldTown = { area_id: OLD_TOWN, address: HOUSE };
const abroad = {
  shipping_country: "sa",
  address: { city: "Riyadh", street: "Olaya", building: "3" },
};

let chain: Chain;
beforeAll(async () => {
  chain = await openChain(
    api,
    menuOf([{ ...cafeItems()[0], weight: 0.2, shipping_weight: 0.25, preparation_minutes: 10 }]),
  );
});

describe("delivery", () => {
  test("the zones call lists every branch's areas, and the countries when asked", async () => {
    const { user_id } = (await call(`webapp/v5/restaurant/${chain.id}`)).body.restaurant;
    const plain = (await call(`webapp/zones/${user_id}`, undefined, { lang: "ar" })).body;
    expect(plain.zones.map(({ name, fees, delivery_time }) => [name, fees, delivery_time])).toEqual(
      [
        ["Near", 0.5, 20],
        ["Far", 1.25, 60],
        ["Docks", 0.75, 30],
      ],
    );
    expect(plain.zones[0].areas[0]).toMatchObject({
      name: "البلدة القديمة",
      other_names: ["Old Town"],
      parent_name: "Coast",
    });
    expect(plain.countries).toEqual([]);
    expect((await call(`webapp/zones/${user_id}?shipping=true`)).body.countries).toMatchObject([
      {
        country: "Saudi Arabia",
        country_iso: "SA",
        fees_per_kg: 1.5,
        fixed_fees: 2,
        branch_id: chain.branchId,
      },
    ]);
  });

  test("an order stores its area, address and gift, and promises preparation plus the zone's time", async () => {
    const gift = { name: "Dana", phone: "5001 2346", message: "Enjoy" };
    const { body } = await order(chain, {
      ...toOldTown,
      address: { ...HOUSE, floor: "not for a house" },
      gift,
      payment_type: 8,
      fees: 0,
    });
    const stored = (await call(`webapp/order/${body.order.id}/${body.order.ref}`)).body.order;
    expect(stored).toMatchObject({
      status: 0,
      area_name: "Old Town",
      address: { ...HOUSE, type: 1, floor: "" },
      gift: { ...gift, phone: "+96550012346" },
      payment_type: 8,
      amounts: { fees: 0.5, total: 2.5 },
    });
    expect(Date.parse(stored.promised_at) - Date.parse(stored.created_at)).toBe(HOUR_MS / 2);
  });

  test("a pin in two zones gets the cheaper, and a point is chosen by name", async () => {
    const pinned = await order(chain, { area_id: HILLS, address: { ...HOUSE, ...IN_BOTH } });
    expect(pinned.body.order).toMatchObject({
      area_name: "Hills",
      address: IN_BOTH,
      amounts: { fees: 0.5 },
    });
    expect((await order(chain, { area_id: LIGHTHOUSE, address: HOUSE })).body.order.area_name).toBe(
      "Lighthouse",
    );
  });

  test("with no phone, the address's is used", async () => {
    const { body } = await order(chain, {
      ...toOldTown,
      phone: "",
      address: { ...HOUSE, phone: "50012399" },
    });
    expect(body.order.phone).toBe("+96550012399");
  });

  test.each([
    ["out_of_zone", { address: HOUSE }],
    ["out_of_zone", { area_id: OLD_TOWN, address: { ...HOUSE, ...AT_SEA } }],
    ["out_of_zone", { address: { ...HOUSE, ...IN_HARBOUR } }],
    ["out_of_zone", { area_id: HARBOUR, address: HOUSE }],
    ["out_of_zone", { ...abroad, shipping_country: "FR" }],
    ["below_minimum", { area_id: HILLS, address: HOUSE }],
    ["address_incomplete", { area_id: OLD_TOWN, address: { ...HOUSE, type: 2 } }],
    ["address_incomplete", { ...abroad, address: HOUSE }],
    ["invalid_request", { address: { ...HOUSE, lat: 29.05 } }],
    ["phone_invalid", { ...toOldTown, gift: { name: "Dana", phone: "1" } }],
    ["gift_not_offered", { selling_types: "pickup", gift: { name: "Dana", phone: "50012346" } }],
    ["payment_not_offered", { ...toOldTown, payment_type: 3 }],
    ["table_required", { selling_types: "dinein" }],
    ["table_unknown", { selling_types: "dinein", table_id: 99 }],
    ["slot_not_offered", { ...toOldTown, scheduled_at: "2099-01-01T12:00:00Z" }],
  ])("refusal %#: %s", async (code, changes) => {
    expect(await order(chain, changes)).toMatchObject({ status: 422, body: { code } });
  });

  test("a hidden zone takes no order, and an area keeps its id when it moves to another", async () => {
    const venue = await openChain(api, { main: { zones: [{ ...NEAR, hidden: true }, FAR] } });
    expect(await refusal(order(venue, toOldTown))).toBe("out_of_zone");
    await venue.change({ main: { zones: [{ ...FAR, areas: NEAR.areas }] } });
    expect((await order(venue, toOldTown, 6)).body.order.amounts.fees).toBe(1.25);
  });

  test("a type can rule out cash", async () => {
    const venue = await openChain(api, { selling: { delivery: { cash: false } } });
    expect(await refusal(order(venue, toOldTown))).toBe("payment_not_offered");
    expect((await order(venue, { selling_types: "pickup" })).status).toBe(200);
  });

  test("a free-delivery coupon is not used up by a pickup", async () => {
    const venue = await openChain(api, {
      coupons: [{ code: "FREE", free_delivery: true, uses: 1 }],
    });
    expect(
      (await order(venue, { selling_types: "pickup", coupon_code: "FREE" })).body.order.coupon_code,
    ).toBe("");
    expect(
      (await order(venue, { ...toOldTown, coupon_code: "FREE" })).body.order.amounts.fees,
    ).toBe(0);
  });
});

test("shipping goes by weight and by the country's minimum, and is always open", async () => {
  expect((await order(chain, abroad, 5)).body.order).toMatchObject({
    shipping_country: "SA",
    promised_at: null,
    amounts: { fees: 3.875 },
  });
  expect(await refusal(order(chain, abroad, 3))).toBe("below_minimum");
  const closed = await openChain(api, { main: { hours: "closed" } });
  expect(await refusal(order(closed, toOldTown))).toBe("closed");
  expect((await order(closed, abroad)).status).toBe(200);
});

test.each([
  ["dine_in", "dinein"],
  ["reserv_dinein", "dinein"],
  ["pickup", "car_pickup"],
  ["reserv_service", "product_service"],
])("%s is ordered as %s", async (alias, type) => {
  const venue = await openChain(api, { selling: { product_service: {} } });
  const { tables } = (await call(`webapp/tables/${venue.branchId}`)).body;
  const { body } = await order(venue, { selling_types: alias, table_id: tables[2].id });
  expect(body.order).toMatchObject({
    selling_types: type,
    table: type === "dinein" ? { code: "terrace", name: "Terrace" } : null,
  });
});
