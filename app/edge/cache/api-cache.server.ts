import type { AnswerCache, CachedCall } from "~/v5/client/answer-cache";
import { Deadline } from "~/v5/client/deadline";
import type { Answer, AnswerStore, StoreAccess } from "./answer-store.server";
import type { PageCaching } from "./page-caching";

/** After a failure, visitors get the older answer at once for this long, without waiting. */
const BACK_OFF_MS = 30_000;

/** One request's view of the store: stale-while-revalidate and stale-if-error. */
export class ApiCache implements AnswerCache {
  // All the loaders of a request see one answer, and ask for it once.
  readonly #asked = new Map<string, Promise<unknown>>();
  #apiIsFailing = false;

  constructor(
    private readonly store: AnswerStore,
    private readonly access: StoreAccess,
    private readonly maxAgeMs: number,
    private readonly page: PageCaching,
    private readonly deadline = new Deadline(),
  ) {}

  get<Value>(call: CachedCall<Value>): Promise<Value> {
    const asked = call.refresh ? undefined : (this.#asked.get(call.key) as Promise<Value>);
    if (asked) return asked;
    const value = this.#answer(call).then((answer) => {
      this.page.keepNoLaterThan(this.#freshUntil(call, answer));
      return answer.value;
    });
    this.#asked.set(call.key, value);
    return value;
  }

  async #answer<Value>(call: CachedCall<Value>): Promise<Answer<Value>> {
    const { store, access } = this;
    const isFresh = (answer: Answer<Value>): boolean =>
      !call.refresh && Date.now() < this.#freshUntil(call, answer);

    const inIsolate = store.inIsolate(call);
    const known = inIsolate && isFresh(inIsolate) ? inIsolate : await store.newest(call, access);
    if (known && isFresh(known)) return known;

    const age = Date.now() - (known?.fetchedAt ?? 0);
    const fallback = age < call.policy.staleIfErrorMs ? known : undefined;
    if (Date.now() - store.lastFailureAt(call) < BACK_OFF_MS) this.#apiIsFailing = true;
    if (fallback && !call.refresh && (age < this.maxAgeMs || this.#apiIsFailing)) {
      if (!store.isRefreshing(call)) store.refresh(call, access).catch(() => undefined);
      return fallback;
    }
    try {
      return await this.deadline.waitFor(store.refresh(call, access));
    } catch (error) {
      this.#apiIsFailing = true;
      this.page.keepNoLaterThan(0);
      if (fallback) return fallback;
      throw error;
    }
  }

  #freshUntil({ policy }: CachedCall<unknown>, { fetchedAt }: Answer<unknown>): number {
    return fetchedAt + this.maxAgeMs * policy.freshShare;
  }
}
