import { SUSPENDED_STATUS } from "~/v5/contract/suspended";
import { copiesOfVenue, copyFor } from "./addresses";
import { type Copy, listCopies, readCopy } from "./copies";
import { dropVenuesCopies, dropWithdrawnCopies } from "./saving";

const WAIT_MS = 4000;
/** Otherwise a connection that is only slow would never get past the copy. */
const RETRY_WAIT_MS = 30_000;

/** The page whose "Try again" is being redirected. The next request still names it as its referrer. */
let retriedPage: string | undefined;

/** The network's page. A copy stands in only when that fails, or has not begun in time. */
export async function answerNavigation(event: FetchEvent): Promise<Response> {
  const { url: address, referrer } = event.request;
  const url = new URL(address);
  const live = fetchLive(event, url);
  const isRetry = referrer === address.split("#")[0] || referrer === retriedPage;
  try {
    const answer = await Promise.race([live, pause(isRetry ? RETRY_WAIT_MS : WAIT_MS)]);
    retriedPage = isRetry && answer?.type === "opaqueredirect" ? referrer : undefined;
    return answer && answer.status < 500 ? answer : ((await savedMenu(url)) ?? (await live));
  } catch {
    return (await savedMenu(url)) ?? (await unsavedPage(url)) ?? Response.error();
  }
}

export async function hasSavedMenu(url: URL): Promise<boolean> {
  return copyFor(await copiesIfAny(), url) !== undefined;
}

export async function hasSavedVenue(url: URL): Promise<boolean> {
  return copiesOfVenue(await copiesIfAny(), url).length > 0;
}

async function fetchLive(event: FetchEvent, url: URL): Promise<Response> {
  // Safari has no preload before 15.4.
  const response: Response = (await event.preloadResponse) ?? (await fetch(event.request));
  if (response.status === SUSPENDED_STATUS) event.waitUntil(dropVenuesCopies(url));
  if (response.status === 404) event.waitUntil(dropWithdrawnCopies(url));
  return response;
}

function pause(ms: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** Storage that cannot be read must not cost a slow page its answer. */
function copiesIfAny(): Promise<Copy[]> {
  return listCopies().catch(() => []);
}

async function savedMenu(url: URL): Promise<Response | undefined> {
  const copies = await copiesIfAny();
  const markLinks = (html: string): string =>
    html.replace(/ href="([^"]+)"/g, (attribute, href) =>
      copies.some(({ page }) => page === href) ? ` data-saved${attribute}` : attribute,
    );
  return edited(copyFor(copies, url), markLinks, 200);
}

/** Each copy can also say that a page needs a connection, in its venue's colours and its reader's language. */
async function unsavedPage(url: URL): Promise<Response | undefined> {
  const [latest] = copiesOfVenue(await copiesIfAny(), url);
  return edited(latest, (html) => html.replace("<body>", "<body data-unsaved>"), 503);
}

async function edited(
  copy: Copy | undefined,
  edit: (html: string) => string,
  status: number,
): Promise<Response | undefined> {
  const stored = copy && (await readCopy(copy));
  return stored && new Response(edit(await stored.text()), { status, headers: stored.headers });
}
