import { expect, test } from "vitest";
import { tripsToPlaceOrders } from "../support/order-trips";

test("placing an order waits for the database three times, whatever it has", async () => {
  expect(await tripsToPlaceOrders()).toMatchObject({ cash: 3, online: 3, wallet: 3 });
});
