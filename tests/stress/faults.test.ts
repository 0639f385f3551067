import { beforeAll, describe, test } from "vitest";
import { SLOW_FAULTS } from "../support/faults";
import { startFaultyShop } from "../support/faulty-shop";
import { startWithStandIns } from "../support/server";

let shop: Awaited<ReturnType<typeof startFaultyShop>>;
beforeAll(async () => {
  const server = await startWithStandIns();
  shop = await startFaultyShop(server.addresses);
  return () => shop.stop().then(server.stop);
});

describe.each(Object.entries(SLOW_FAULTS))("when the API %s", (name, fault) => {
  test("every page ends in a useful screen", async () => {
    console.log(`The longest wait was ${await shop.visitEveryPage(fault)} ms`);
  });

  test("checkout keeps what was typed, and the order is placed once", () =>
    shop.orderThrough(fault, name));
});
