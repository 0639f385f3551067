import { expect, onTestFinished, test, vi } from "vitest";
import { Throttle } from "~/edge/maps/rate-limits.server";

test("calls go a second apart, and one that would wait too long is turned away", async () => {
  vi.useFakeTimers({ now: 0 });
  onTestFinished(() => void vi.useRealTimers());
  const throttle = new Throttle(1000, 2000);
  const turns = Promise.all(
    [1, 2, 3, 4].map(() => throttle.turn().then(Date.now, () => "refused")),
  );
  await vi.advanceTimersByTimeAsync(5000);
  expect(await turns).toEqual([0, 1000, 2000, "refused"]);
});
