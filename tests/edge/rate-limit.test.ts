import { expect, onTestFinished, test, vi } from "vitest";
import { subscriberOf } from "~/domain/client-address";
import { RateLimit, RateLimitReached } from "~/edge/maps/rate-limits.server";

test("each client has an limit of their own, which comes back with time", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const limit = new RateLimit(2, 1000);
  for (const client of ["a", "a", "b"]) limit.spend(client);
  expect(() => limit.spend("a")).toThrow(RateLimitReached);
  vi.advanceTimersByTime(1000);
  expect(() => limit.spend("a")).not.toThrow();
});

test.each([
  ["192.0.2.7", "192.0.2.7"],
  ["2001:db8:1:2:3:4:5:6", "2001:db8:1:2"],
  ["2001:db8::9", "2001:db8:0:0"],
])("%s counts as %s", (address, subscriber) => {
  expect(subscriberOf(address)).toBe(subscriber);
});
