import { beforeAll, describe, expect, test } from "vitest";
import { SLOW_FAULTS } from "../support/faults";
import { startFaultyShop } from "../support/faulty-shop";
import { startWithStandIns } from "../support/server";

const PAGE_TIMEOUT_MS = 8000;
/** Far less than the 4 s that one more call would add. */
const LATE_TIMER_MS = 1000;

let shop: Awaited<ReturnType<typeof startFaultyShop>>;
beforeAll(async () => {
  const server = await startWithStandIns();
  shop = await startFaultyShop(server.addresses);
  return () => shop.stop().then(server.stop);
});

describe.each(Object.entries(SLOW_FAULTS))("when the API %s", (name, fault) => {
  test("every page ends in a useful screen, within its time-out", async () => {
    const longestMs = await shop.visitEveryPage(fault);
    console.log(`The longest wait was ${longestMs} ms`);
    expect(longestMs).toBeLessThan(PAGE_TIMEOUT_MS + LATE_TIMER_MS);
  });

  test("checkout keeps what was typed, and the order is placed once", () =>
    shop.orderThrough(fault, name));
});
