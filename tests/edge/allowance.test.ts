import { expect, onTestFinished, test, vi } from "vitest";
import { subscriberOf } from "~/domain/client-address";
import { Allowance, AllowanceSpent } from "~/edge/maps/allowance.server";

test("each client has an allowance of their own, which comes back with time", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const allowance = new Allowance(2, 1000);
  for (const client of ["a", "a", "b"]) allowance.spend(client);
  expect(() => allowance.spend("a")).toThrow(AllowanceSpent);
  vi.advanceTimersByTime(1000);
  expect(() => allowance.spend("a")).not.toThrow();
});

test.each([
  ["192.0.2.7", "192.0.2.7"],
  ["2001:db8:1:2:3:4:5:6", "2001:db8:1:2"],
  ["2001:db8::9", "2001:db8:0:0"],
])("%s counts as %s", (address, subscriber) => {
  expect(subscriberOf(address)).toBe(subscriber);
});
