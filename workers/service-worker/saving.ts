import { MINUTE_MS } from "~/domain/duration";
import { COPY_NAME, HOME_HEADER, PAGE_HEADER } from "~/features/offline/protocol";
import { copiesOfVenue, pageOf } from "./addresses";
import { deleteCopy, listCopies, storeCopy } from "./copies";

/** A customer goes back to the menu many times in one visit, and pays for one copy. */
const FRESH_MS = 10 * MINUTE_MS;

const fetching = new Set<string>();

export async function saveMenu(seen: URL, language: string, darkMode = "auto"): Promise<void> {
  const url = new URL(pageOf(seen), seen);
  url.pathname += `/${COPY_NAME}`;
  url.searchParams.set("dark", darkMode);
  const source = url.href;
  const isFresh = (await listCopies()).some(
    (copy) =>
      copy.source === source && copy.language === language && Date.now() - copy.savedAt < FRESH_MS,
  );
  const task = `${language} ${source}`;
  if (isFresh || fetching.has(task)) return;

  fetching.add(task);
  try {
    const response = await fetchAnonymously(source, language, "GET");
    const [page, home] = [response.headers.get(PAGE_HEADER), response.headers.get(HOME_HEADER)];
    // A network's own login page has neither.
    if (page && home)
      await storeCopy({ page, home, source, language, savedAt: Date.now() }, response);
  } finally {
    fetching.delete(task);
  }
}

export async function dropVenuesCopies(suspended: URL): Promise<void> {
  await Promise.all(copiesOfVenue(await listCopies(), suspended).map(deleteCopy));
}

/** Any other error may mean that the venue has gone, or only that an address was mistyped. So each copy is asked after. */
export async function dropWithdrawnCopies(refused: URL): Promise<void> {
  for (const copy of copiesOfVenue(await listCopies(), refused)) {
    const { ok, status } = await fetchAnonymously(copy.source, copy.language, "HEAD");
    if (!ok && status < 500) await deleteCopy(copy);
  }
}

/** With no cookie sent and none taken, the answer cannot hold or change anything of the customer's. */
function fetchAnonymously(source: string, language: string, method: string): Promise<Response> {
  return fetch(source, {
    method,
    credentials: "omit",
    cache: "no-store",
    redirect: "manual",
    headers: { "Accept-Language": language },
  });
}
