import { LRUCache } from "lru-cache";
import { log } from "~/log/log.server";
import type { CachedCall } from "~/v5/client/answer-cache";
import { ApiOutage } from "~/v5/client/failures";

export interface Answer<Value> {
  readonly value: Value;
  readonly fetchedAt: number;
}

interface KeptAnswer<Value> extends Answer<Value> {
  /** Of the text that it was read from. */
  readonly digest: string;
  readonly bytes: number;
}

/** What one request lends to the store. */
export interface StoreAccess {
  /** The data centre's cache, where there is one. */
  readonly shared: Pick<Cache, "match" | "put"> | undefined;
  /** Cache API keys must be addresses of the worker's own host. */
  readonly origin: string;
  waitUntil(work: Promise<unknown>): void;
}

const FETCHED_AT = "X-Fetched-At";
const KEPT_BYTES = 24_000_000;
/** A larger answer counts as this, or it and its own venue would push each other out at every request. */
const LARGEST_BYTES = KEPT_BYTES * 0.75;
const BYTES_PER_CHARACTER = 2;
const ENTRY_BYTES = 1000;
const LEASE_MS = 10_000;
const POLL_MS = 10;

/** Parsed answers in the isolate, in front of their text in the Cache API. */
export class AnswerStore {
  readonly #kept = new LRUCache<string, KeptAnswer<unknown>>({
    maxSize: KEPT_BYTES,
    sizeCalculation: ({ bytes }): number => Math.min(bytes + ENTRY_BYTES, LARGEST_BYTES),
  });
  readonly #leases = new Map<string, number>();
  readonly #failures = new LRUCache<string, number>({ max: 1000 });

  inIsolate<Value>(call: CachedCall<Value>): KeptAnswer<Value> | undefined {
    return this.#kept.get(call.key) as KeptAnswer<Value> | undefined;
  }

  lastFailureAt({ key }: CachedCall<unknown>): number {
    return this.#failures.get(key) ?? 0;
  }

  /** The newer of the isolate's answer and the one that another isolate may have stored. */
  async newest<Value>(
    call: CachedCall<Value>,
    access: StoreAccess,
  ): Promise<Answer<Value> | undefined> {
    try {
      const response = await access.shared?.match(sharedKey(call, access));
      const fetchedAt = Number(response?.headers.get(FETCHED_AT));
      if (response && fetchedAt > (this.inIsolate(call)?.fetchedAt ?? 0))
        return await this.#keep(call, await response.text(), fetchedAt);
      response?.body?.cancel().catch(() => undefined);
    } catch (error) {
      log("warn", "Ignored an unreadable cache entry", {}, error);
    }
    return this.inIsolate(call);
  }

  isRefreshing({ key }: CachedCall<unknown>): boolean {
    return (this.#leases.get(key) ?? 0) > Date.now();
  }

  /** Calls the API, unless this isolate is already doing so for the same key. */
  refresh<Value>(call: CachedCall<Value>, access: StoreAccess): Promise<Answer<Value>> {
    if (this.isRefreshing(call)) return this.#awaitOtherRefresh(call);
    const answer = this.#fetch(call, access);
    // Others may be waiting for it, so it must outlive a visitor who leaves.
    access.waitUntil(answer.catch(() => undefined));
    return answer;
  }

  async #fetch<Value>(call: CachedCall<Value>, access: StoreAccess): Promise<Answer<Value>> {
    const fetchedAt = Date.now();
    this.#leases.set(call.key, fetchedAt + LEASE_MS);
    try {
      const text = await call.load();
      const answer = await this.#keep(call, text, fetchedAt);
      this.#failures.delete(call.key);
      const headers = {
        [FETCHED_AT]: String(fetchedAt),
        "Cache-Control": `max-age=${call.policy.staleIfErrorMs / 1000}`,
      };
      const stored = access.shared?.put(sharedKey(call, access), new Response(text, { headers }));
      if (stored) access.waitUntil(stored);
      return answer;
    } catch (error) {
      this.#failures.set(call.key, Date.now());
      // The client has logged a call of its own that failed.
      if (!(error instanceof ApiOutage)) log("warn", "A lookup failed", {}, error);
      throw error;
    } finally {
      this.#leases.delete(call.key);
    }
  }

  // workerd drops the continuations of a promise whose request has ended, so a waiter watches
  // plain data on its own timer and never awaits another request's promise.
  async #awaitOtherRefresh<Value>(call: CachedCall<Value>): Promise<Answer<Value>> {
    const before = this.inIsolate(call);
    while (this.isRefreshing(call)) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    const after = this.inIsolate(call);
    if (!after || after === before) throw new ApiOutage("Another request's refresh failed");
    return after;
  }

  /** Most refreshes bring the same text. Its value is then kept, with all that was worked out from it. */
  async #keep<Value>(
    call: CachedCall<Value>,
    text: string,
    fetchedAt: number,
  ): Promise<Answer<Value>> {
    const digest = await digestOf(text);
    const known = this.inIsolate(call);
    if (known && known.fetchedAt > fetchedAt) return known;
    const value = known?.digest === digest ? known.value : call.read(text);
    const bytes = call.bytesOf?.(value) ?? text.length * BYTES_PER_CHARACTER;
    const answer = { value, fetchedAt, digest, bytes };
    this.#kept.set(call.key, answer);
    return answer;
  }
}

async function digestOf(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return String.fromCharCode(...new Uint8Array(digest));
}

function sharedKey({ key }: CachedCall<unknown>, { origin }: StoreAccess): string {
  return `${origin}/_v5/${encodeURIComponent(key)}`;
}
