import { LRUCache } from "lru-cache";

export class AllowanceSpent extends Error {}

/** How often each client may do something within a window. It lives in the isolate, as the pacer does. */
export class Allowance {
  readonly #windows = new LRUCache<string, { used: number; endsAt: number }>({ max: 5000 });

  constructor(
    private readonly limit: number,
    private readonly windowMs: number,
  ) {}

  spend(client: string): void {
    const [known, now] = [this.#windows.get(client), Date.now()];
    const window = known && known.endsAt > now ? known : { used: 0, endsAt: now + this.windowMs };
    if (window.used >= this.limit)
      throw new AllowanceSpent(`One address has made its ${this.limit} lookups`);
    this.#windows.set(client, { ...window, used: window.used + 1 });
  }
}
