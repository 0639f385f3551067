import { expect, onTestFinished, test } from "vitest";
import { apiCallsFor } from "../support/api-calls";
import { startServer } from "../support/server";

test("a warm menu makes no API call, and 50 visitors to a stale one make one for each key", async () => {
  const server = await startServer({ demo: true });
  onTestFinished(server.stop);
  const { warm, stale } = await apiCallsFor(server.addresses, "/demo-large/car_pickup");
  expect(warm).toEqual([]);
  expect(stale.filter((path) => path.includes("/menu/"))).toHaveLength(1);
  expect(stale).toEqual([...new Set(stale)]);
});
