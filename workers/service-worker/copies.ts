import { DAY_MS } from "~/domain/duration";

/** The saved copy of one page of a menu. */
export interface Copy {
  /** The page that it stands for, as `pageOf` writes it. */
  readonly page: string;
  readonly home: string;
  /** Where it was fetched, and in which language. */
  readonly source: string;
  readonly language: string;
  readonly savedAt: number;
}

/** Every release reads this cache, so a copy in another format needs another name. */
const CACHE = "sufra-menus-1";
const COPY_HEADER = "Sufra-Copy";
const MOST_COPIES = 30;
const KEPT_MS = 7 * DAY_MS;

/** The latest first. Those that are too old or too many are deleted on the way. */
export async function listCopies(): Promise<Copy[]> {
  const cache = await caches.open(CACHE);
  const all = (await cache.matchAll())
    .map(({ headers }): Copy => JSON.parse(headers.get(COPY_HEADER) ?? ""))
    .sort((a, b) => b.savedAt - a.savedAt);
  const kept = all.filter(({ savedAt }) => Date.now() - savedAt < KEPT_MS).slice(0, MOST_COPIES);
  await Promise.all(all.slice(kept.length).map(({ page }) => cache.delete(page)));
  return kept;
}

/** The page's policy is kept with it, since that holds its nonce. */
export async function storeCopy(copy: Copy, response: Response): Promise<void> {
  const headers = new Headers({ [COPY_HEADER]: JSON.stringify(copy) });
  for (const [name, value] of response.headers)
    if (/^(content-(type|language|security-policy)$|x-(frame|content))/.test(name))
      headers.set(name, value);
  const cache = await caches.open(CACHE);
  await cache.put(copy.page, new Response(await response.blob(), { headers }));
  await listCopies();
}

export function readCopy({ page }: Copy): Promise<Response | undefined> {
  return caches.match(page, { cacheName: CACHE });
}

export async function deleteCopy({ page }: Copy): Promise<void> {
  await (await caches.open(CACHE)).delete(page);
}
