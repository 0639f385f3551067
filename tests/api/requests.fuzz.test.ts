import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { expect, inject, test } from "vitest";
import { apiAt, COFFEE, OAT, SHOT } from "../support/api";
import { fullVenue } from "../support/full-venue";
import { HOUSE, IN_OLD_TOWN, openChain } from "../support/places";
import { damaged, damageTo, runs } from "../support/properties";
import { Visitor } from "../support/visitor";

const server = inject("server");
const api = apiAt(server);

test("a damaged order is placed or refused, and is never the server's error", async () => {
  const { branchId } = await openChain(api, { coupons: [{ code: "TEN", percent: 10 }] });
  const line = { item_id: COFFEE, price_label_id: 2, quantity: 2, comment: "Hot" };
  const modifiers = { modifiers: `${OAT},${SHOT}`, modifiers_details: [{ id: SHOT, quantity: 2 }] };
  const order = {
    ...{ branch_id: branchId, selling_types: "delivery", coupon_code: "TEN", payment_type: 2 },
    ...{ name: "Noor", phone: "50012345", dial_code: "965", tip: 0, scheduled_at: null },
    order_lines: [{ ...line, ...modifiers }],
    address: { ...HOUSE, ...IN_OLD_TOWN },
    gift: { name: "Sam", phone: "50012346", message: "Enjoy" },
  };
  let sent = 0;
  const place = (body) =>
    api.call("webapp/order", body, { "CF-Connecting-IP": `2001:db8:${(sent++).toString(16)}::2` });
  expect((await place(order)).status).toBe(200);
  const property = fc.asyncProperty(damageTo(order), async (changes) => {
    const { status, body } = await place(damaged(order, changes));
    expect([200, 404, 409, 422], body.message).toContain(status);
  });
  await fc.assert(property, runs(20));
});

test("a damaged venue is refused, or is published and has its pages", async () => {
  async function publish(changes) {
    const venue = damaged(fullVenue(`cafe-${randomUUID().slice(0, 8)}`), changes);
    const { status, body } = await api.tryPublish(venue);
    // An odd id may have been published by an earlier run.
    expect([200, 409, 422], body.message).toContain(status);
    for (const page of status === 200 ? ["", "/car_pickup", "/delivery"] : []) {
      const { path, ...answer } = await new Visitor(server.origin).open(
        `/${body.reference_ids[0]}${page}`,
      );
      expect(answer.status, path).toBe(200);
    }
    return status;
  }
  expect(await publish([])).toBe(200);
  const property = fc.asyncProperty(damageTo(fullVenue("cafe")), async (changes) => {
    await publish(changes);
  });
  await fc.assert(property, runs(8));
});
