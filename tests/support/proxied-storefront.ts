import { startApiProxy, WORKING } from "./api-proxy";
import { type Addresses, startServer } from "./server";

export type ProxiedStorefront = Awaited<ReturnType<typeof startProxiedStorefront>>;

/**
 * A storefront that reaches the server's API through a proxy. Nothing is ever fresh in its cache, so
 * each page makes its calls, and whatever is served during a fault is an old answer.
 */
export async function startProxiedStorefront(server: Addresses) {
  const proxy = await startApiProxy(server.api);
  const log: string[] = [];
  const storefront = await startServer({
    apiBaseUrl: proxy.baseUrl,
    cacheSeconds: 0,
    onLog: (line) => log.push(line),
  });
  return {
    origin: storefront.addresses.origin,
    proxy,
    log,
    /** Ends any fault, and forgets the calls and the log so far. */
    reset() {
      proxy.fault = WORKING;
      proxy.calls.length = 0;
      log.length = 0;
    },
    async stop() {
      proxy.stop();
      await storefront.stop();
    },
  };
}
