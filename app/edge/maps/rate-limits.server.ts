import { LRUCache } from "lru-cache";
/** Lets calls go one at a time with a gap between them, and turns away those that would wait long. */
export class Throttle {
  #nextAt = 0;

  constructor(
    private readonly gapMs: number,
    private readonly longestWaitMs: number,
  ) {}

  async turn(): Promise<void> {
    const now = Date.now();
    const wait = Math.max(0, this.#nextAt - now);
    if (wait > this.longestWaitMs) throw new Error("Too many calls are waiting their turn");
    this.#nextAt = now + wait + this.gapMs;
    if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

export class RateLimitReached extends Error {}

/** How often each client may do something within a window. It lives in the isolate, as the pacer does. */
export class RateLimit {
  readonly #windows = new LRUCache<string, { used: number; endsAt: number }>({ max: 5000 });

  constructor(
    private readonly limit: number,
    private readonly windowMs: number,
  ) {}

  spend(client: string): void {
    const [known, now] = [this.#windows.get(client), Date.now()];
    const window = known && known.endsAt > now ? known : { used: 0, endsAt: now + this.windowMs };
    if (window.used >= this.limit)
      throw new RateLimitReached(`One address has made its ${this.limit} lookups`);
    this.#windows.set(client, { ...window, used: window.used + 1 });
  }
}
