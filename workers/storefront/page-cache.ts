import { LRUCache } from "lru-cache";
import type { Tally } from "~/v5/client/tallies.server";

export interface KeptPage {
  readonly body: Uint8Array<ArrayBuffer>;
  readonly headers: Headers;
  readonly keepUntil: number;
  readonly route: string;
  readonly tallies: readonly Tally[];
}

const ENTRY_OVERHEAD_BYTES = 1000;

/**
 * Whole pages, for visitors with no state of their own. It lives in the isolate, which is faster
 * than the Cache API and ends with its build.
 */
export class PageCache {
  readonly #pages = new LRUCache<string, KeptPage>({
    maxSize: 4 * 1024 * 1024,
    sizeCalculation: (page, key): number => page.body.length + key.length + ENTRY_OVERHEAD_BYTES,
  });

  static keyOf(url: URL, language: string, isGzipped: boolean, visitorKey: string): string {
    return `${language} ${isGzipped} ${visitorKey} ${url.href}`;
  }

  get(key: string): KeptPage | undefined {
    const page = this.#pages.get(key);
    return page && Date.now() < page.keepUntil ? page : undefined;
  }

  set(key: string, page: KeptPage): void {
    if (Date.now() < page.keepUntil) this.#pages.set(key, page);
  }
}
