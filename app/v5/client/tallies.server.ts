import { DEFAULT_LANGUAGE } from "~/domain/language";
import type { Banner, Venue } from "~/domain/venue";
import { log } from "~/log/log.server";
import { MAX_TALLY } from "../contract/promotions";
import { type ApiConnection, apiPath, callApi } from "./transport.server";

/** Plain data, so that a cached page can count itself again each time that it is served. */
export interface Tally {
  readonly path: string;
  readonly body: object;
}

export function visitTally({ branchId }: Venue): Tally {
  return { path: apiPath`webapp/visit/${branchId}`, body: {} };
}

export function reachTally({ branchId }: Venue, banners: readonly Banner[]): Tally {
  return {
    path: "webapp/banners/reach",
    body: { branch_id: branchId, banners: banners.map(({ id }) => id) },
  };
}

const GATHER_MS = 2000;
const TIMEOUT_MS = 4000;

/** Counts views after the page has gone, and sends a busy moment's worth in one call. */
export class TallyBuffer {
  readonly #gathering = new Map<string, { count: number; until: number }>();

  /** Resolves once sent. The caller keeps the worker alive for it, and never awaits it. */
  async add(connection: ApiConnection, { path, body }: Tally): Promise<void> {
    const key = path + JSON.stringify(body);
    const open = this.#gathering.get(key);
    if (open && open.until > Date.now() && open.count < MAX_TALLY) {
      open.count += 1;
      return;
    }
    const batch = { count: 1, until: Date.now() + GATHER_MS };
    this.#gathering.set(key, batch);
    await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
    if (this.#gathering.get(key) === batch) this.#gathering.delete(key);
    const call = { path, body: { ...body, count: batch.count }, language: DEFAULT_LANGUAGE };
    await callApi(connection, { ...call, timeoutMs: TIMEOUT_MS, repeatable: false }).catch(
      (error: unknown) => log("warn", "Views were not counted", {}, error),
    );
  }
}
