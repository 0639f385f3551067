import { expect, inject, test } from "vitest";
import { apiAt, TEA } from "../support/api";
import { NOOR, problemsOn } from "../support/ordering";
import { at, DAY, openBistro } from "../support/reservations";
import { fieldValue, Visitor } from "../support/visitor";

const server = inject("server");
const api = apiAt(server);
const NO_BUTTON = [expect.stringContaining("which button you pressed")];

test.each([{}, { intent: "" }, { intent: "order" }])(
  "a form with %j orders and books nothing, and comes back as typed",
  async (button) => {
    const venue = await openBistro(api, {
      branch: { hours: "always" },
      selling: { car_pickup: {}, dinein: { fast_checkout: true } },
    });
    const noor = new Visitor(server.origin);
    await noor.send(venue.menu, { add: TEA });
    const { intent: _, ...order } = await noor.checkoutForm(venue.menu, { note: "No nuts" });
    const forms = [
      [`${venue.menu}/checkout`, order],
      [`/${venue.id}/dinein/cart`, { ...order, table: 1 }],
      [venue.form, { ...NOOR, party: 2, date: DAY, time: at("19:00"), note: "No nuts" }],
    ] as const;
    for (const [path, fields] of forms) {
      const page = await noor.send(path, { ...fields, ...button });
      expect([page.status, problemsOn(page)], path).toEqual([422, NO_BUTTON]);
      expect(fieldValue(page.dom, "note"), path).toBe("No nuts");
    }
    expect([await venue.orders(), await venue.listed()]).toEqual([[], []]);
  },
);
