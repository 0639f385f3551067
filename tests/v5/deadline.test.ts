import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Deadline } from "~/v5/client/deadline";
import { ApiOutage } from "~/v5/client/failures";
import { callApi } from "~/v5/client/transport.server";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const answerIn = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms, "answer"));

async function outcomeOf(waiting: Promise<unknown>) {
  const outcome = waiting.catch((error) => (error instanceof ApiOutage ? "outage" : error));
  await vi.advanceTimersToNextTimerAsync();
  return outcome;
}

test("slow calls one after another share a page's eight seconds", async () => {
  const deadline = new Deadline();
  const outcomes = [];
  for (let call = 0; call < 3; call++)
    outcomes.push(await outcomeOf(deadline.waitFor(answerIn(3500))));
  expect([outcomes, deadline.waitedMs]).toEqual([["answer", "answer", "outage"], 8000]);
});

test("calls at once count once, and time spent on anything else does not count", async () => {
  const deadline = new Deadline();
  await vi.advanceTimersByTimeAsync(60_000);
  const both = Promise.all([1000, 3000].map((ms) => deadline.waitFor(answerIn(ms))));
  await vi.advanceTimersByTimeAsync(5000);
  expect([await both, deadline.waitedMs]).toEqual([["answer", "answer"], 3000]);
});

test("an order's own wait takes nothing from the calls after it", async () => {
  const deadline = new Deadline();
  expect(await outcomeOf(deadline.waitForSlow(answerIn(9000)))).toBe("answer");
  expect(await outcomeOf(deadline.waitFor(answerIn(7000)))).toBe("answer");
});

test("a call that hangs is given up at its time-out, and not tried again", async () => {
  vi.spyOn(console, "warn").mockImplementation(() => undefined);
  const fetch = vi.fn(
    ({ signal }: Request) =>
      new Promise<Response>((_resolve, reject) => signal.addEventListener("abort", reject)),
  );
  const call = { path: "webapp/order", language: "en", timeoutMs: 4000, repeatable: true };
  const start = Date.now();
  expect(await outcomeOf(callApi({ baseUrl: "http://127.0.0.1/", fetch }, call))).toBe("outage");
  expect([Date.now() - start, fetch.mock.calls.length]).toEqual([4000, 1]);
});
