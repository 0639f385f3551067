/** The keys of each scope in order of first appearance. An id is a key's place, from 1. */
export type StoredIds = readonly (readonly [scope: string, keys: readonly string[]])[];

export type Numbered<Entry> = Entry & { readonly id: number };

/**
 * Hands out the small ids that carts, links and orders hold. The book is carried from version to
 * version and never forgets, so an id is never given to something else.
 */
export class IdBook {
  readonly #scopes: Map<string, Map<string, number>>;

  constructor(stored: StoredIds) {
    this.#scopes = new Map(
      stored.map(([scope, keys]) => [scope, new Map(keys.map((key, index) => [key, index + 1]))]),
    );
  }

  idOf(scope: string, key: string): number {
    const ids = this.#scopes.get(scope) ?? new Map<string, number>();
    const id = ids.get(key) ?? ids.size + 1;
    this.#scopes.set(scope, ids.set(key, id));
    return id;
  }

  toStored(): StoredIds {
    return [...this.#scopes].map(([scope, ids]) => [scope, [...ids.keys()]]);
  }
}
