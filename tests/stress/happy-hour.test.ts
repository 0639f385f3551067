import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { MINUTE_MS } from "~/domain/duration";
import { isoInZone } from "~/domain/hours";
import { startService } from "../support/service";
import { Visitor } from "../support/visitor";

// It waits for the real clock, which is why it is not among the quick tests.
test("a cached menu changes in the minute that a happy hour begins", {
  timeout: 3 * MINUTE_MS,
}, async () => {
  const service = await startService();
  onTestFinished(service.server.stop);
  const start = Math.ceil((Date.now() + 10_000) / MINUTE_MS) * MINUTE_MS;
  const from = isoInZone(start, "Asia/Kuwait").slice(0, 16).replace("T", " ");
  const shop = await service.open({ discounts: [{ item: "Tea", percent: 50, from }] });
  const look = async () => {
    const { dom, headers } = await new Visitor(service.server.addresses.origin).open(shop.menu);
    return {
      price: dom.querySelector(".price bdi").text.slice(-5),
      isCached: "cache-status" in headers,
    };
  };
  await sleep(start - 5000 - Date.now());
  await expect.poll(look).toEqual({ price: "0.500", isCached: true });
  await sleep(start + 100 - Date.now());
  expect((await look()).price).toBe("0.250");
});
