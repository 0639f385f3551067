import { setTimeout } from "node:timers/promises";
import { startApiProxy } from "./api-proxy";
import { type Addresses, startServer } from "./server";
import { Visitor } from "./visitor";

const CACHE_SECONDS = 6;
const COUNTING = /^webapp\/(visit|banners\/reach)/;

/** The paths that a storefront asks the API for: for a warm menu page, and when 50 visitors meet a stale one. */
export async function apiCallsFor(server: Addresses, menu: string) {
  const proxy = await startApiProxy(server.api);
  const storefronts = await Promise.all(
    [undefined, CACHE_SECONDS].map((cacheSeconds) =>
      startServer({ apiBaseUrl: proxy.baseUrl, cacheSeconds }),
    ),
  );
  const [lasting, brief] = storefronts.map(({ addresses }) => addresses.origin);
  const during = async (visits: () => Promise<unknown>) => {
    proxy.calls.length = 0;
    await visits();
    return proxy.calls.map(({ path }) => path).filter((path) => !COUNTING.test(path));
  };
  try {
    const shopper = new Visitor(lasting);
    await Promise.all([shopper.open(menu, { add: 1 }), new Visitor(brief).send(menu)]);
    // The worker's clock cannot be moved, so the brief cache's deadline is waited out.
    await setTimeout(CACHE_SECONDS * 1000 + 100);
    const warm = await during(() =>
      Promise.all([new Visitor(lasting).send(menu), shopper.send(menu)]),
    );
    // All 50 arrive while the API is still thinking.
    proxy.fault = (_path, forward) => setTimeout(100).then(forward);
    const visit = async () => (await fetch(brief + menu)).arrayBuffer();
    const stale = await during(() => Promise.all(Array.from({ length: 50 }, visit)));
    return { warm, stale };
  } finally {
    await Promise.all(storefronts.map(({ stop }) => stop()));
    proxy.stop();
  }
}
