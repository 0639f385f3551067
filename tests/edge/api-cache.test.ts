import { createHash } from "node:crypto";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { AnswerStore } from "~/edge/cache/answer-store.server";
import { ApiCache } from "~/edge/cache/api-cache.server";
import { PageCaching } from "~/edge/cache/page-caching";
import { CACHE_POLICIES } from "~/v5/client/answer-cache";
import { ApiOutage } from "~/v5/client/failures";

const SECOND = 1000;

function dataCentre() {
  const stored = new Map<string, Response>();
  const shared = {
    match: async (key) => stored.get(key)?.clone(),
    put: async (key, response) => void stored.set(key, response),
  };
  const api = { answer: "first", isDown: false, calls: 0, readings: 0 };
  const call = {
    key: "menu",
    policy: CACHE_POLICIES.survivesOutages,
    load: async () => {
      api.calls += 1;
      await new Promise((resolve) => setTimeout(resolve, 100));
      if (api.isDown) throw new ApiOutage("down");
      return api.answer;
    },
    read: (text) => {
      api.readings += 1;
      if (text === "garbage") throw new ApiOutage("wrong shape");
      return text;
    },
  };
  const newIsolate = () => {
    const store = new AnswerStore();
    const access = { shared, origin: "https://example.com", waitUntil: () => undefined };
    return (page = new PageCaching()) => new ApiCache(store, access, 60 * SECOND, page).get(call);
  };
  return { api, newIsolate, get: newIsolate() };
}

/** Lets the API's answer, and any refresh behind it, arrive. */
async function settled<Value>(work: Promise<Value>) {
  const [value] = await Promise.all([work, vi.advanceTimersByTimeAsync(200)]);
  return value;
}

async function warm(secondsAgo: number) {
  const world = dataCentre();
  await settled(world.get());
  Object.assign(world.api, { answer: "second", calls: 0 });
  vi.advanceTimersByTime(secondsAgo * SECOND);
  return world;
}

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["Date", "setTimeout"] });
  // Node hashes on another thread, which the fake clock would not wait for.
  vi.spyOn(crypto.subtle, "digest").mockImplementation(async (_, bytes) =>
    createHash("sha256").update(bytes).digest(),
  );
  vi.spyOn(console, "warn").mockImplementation(() => undefined);
});
afterEach(() => vi.useRealTimers());

test("a fresh answer costs no call, in this isolate or another", async () => {
  const { api, get, newIsolate } = await warm(20);
  expect([await get(), await newIsolate()(), api.calls]).toEqual(["first", "first", 0]);
});

test("a stale answer is served while one refresh runs behind it", async () => {
  const { api, get } = await warm(45);
  const answers = await Promise.all(Array.from({ length: 50 }, () => get()));
  expect(new Set(answers)).toEqual(new Set(["first"]));
  await vi.advanceTimersByTimeAsync(200);
  expect([await get(), api.calls]).toEqual(["second", 1]);
});

test("an answer that has not changed is fresh again, and is not read again", async () => {
  const { api, get } = await warm(61);
  api.answer = "first";
  await settled(get());
  vi.advanceTimersByTime(20 * SECOND);
  expect([await get(), api.calls, api.readings]).toEqual(["first", 1, 1]);
});

test("past the deadline, fifty visitors wait for one call", async () => {
  const { api, get } = await warm(61);
  const answers = Promise.all(Array.from({ length: 50 }, () => get()));
  await vi.waitFor(() => expect(api.calls).toBe(1));
  expect(new Set(await settled(answers))).toEqual(new Set(["second"]));
  expect(api.calls).toBe(1);
});

test.each([{ isDown: true }, { answer: "garbage" }])("an old answer outlasts %o", async (fault) => {
  const { api, get } = await warm(3600);
  Object.assign(api, fault);
  const answer = get();
  await vi.waitFor(() => expect(api.calls).toBe(1));
  expect(await settled(answer)).toBe("first");
  // The next visitor is not made to wait for the same failure, and brings the recovery about.
  Object.assign(api, { isDown: false, answer: "second" });
  expect(await get()).toBe("first");
  await vi.advanceTimersByTimeAsync(200);
  expect(await get()).toBe("second");
});

test("with nothing kept, an outage reaches all who wait", async () => {
  const { api, get } = dataCentre();
  api.isDown = true;
  const results = await settled(Promise.allSettled([get(), get()]));
  expect(results.map((result) => result.reason)).toEqual([
    expect.any(ApiOutage),
    expect.any(ApiOutage),
  ]);
});

test("a page is kept no longer than its data is fresh", async () => {
  const fetchedAt = Date.now();
  const { get } = await warm(20);
  const page = new PageCaching();
  await get(page);
  expect(page.keepUntil).toBe(fetchedAt + 30 * SECOND);
});
