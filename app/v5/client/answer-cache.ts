import { DAY_MS } from "~/domain/duration";

export interface CachePolicy {
  /** The share of the deadline for which an answer is fresh. For the rest, a refresh runs behind it. */
  readonly freshShare: number;
  /** How old an answer may be while the API is failing. */
  readonly staleIfErrorMs: number;
}

export const CACHE_POLICIES = {
  /** Venues, menus and domains: an old one is far better than none. */
  survivesOutages: { freshShare: 0.5, staleIfErrorMs: 7 * DAY_MS },
  /** Opening hours reach a week ahead, and an old copy would run out and read as closed. */
  dated: { freshShare: 0.5, staleIfErrorMs: DAY_MS },
} as const satisfies Record<string, CachePolicy>;

export interface CachedCall<Value> {
  readonly key: string;
  readonly policy: CachePolicy;
  /** Set when the kept answer is known to be out of date. */
  readonly refresh?: boolean | undefined;
  /** Fetches the answer as JSON text, which is what isolates share. */
  load(): Promise<string>;
  /** Throws if the text is unusable, and the cache then keeps what it had. */
  read(text: string): Value;
  /** Roughly the memory that a value takes, where the length of its text is no guide. */
  bytesOf?(value: Value): number | undefined;
}

export interface AnswerCache {
  get<Value>(call: CachedCall<Value>): Promise<Value>;
}
