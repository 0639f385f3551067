// What Cloudflare's edge does for a deployed shop: it says who is asking, and at which public address.
// Miniflare's own port would take a visitor's word for both, so a served shop keeps that one on loopback.
import { once } from "node:events";
import { Agent, createServer, type IncomingMessage } from "node:http";
import { type AddressInfo, isIP } from "node:net";
import { createProxyServer } from "httpxy";
import proxyAddress from "proxy-addr";
import { UserError } from "../user-error";

type Trust = (address: string, hop: number) => boolean;

interface FrontSettings {
  readonly site: URL;
  /** Miniflare's port, which reaches either worker. */
  readonly workers: URL;
  readonly apiWorker: string | undefined;
  readonly isProxy: Trust;
}

const API_PREFIX = /^\/api(?=\/)/;
const GATEWAY_WEBHOOK = /^\/webhooks\/\w+\/\d+$/;
const OWN_HEADERS = /^(mf|cf)-/;
const isLoopback = proxyAddress.compile("loopback");

export function trustIn(proxies: readonly string[]): Trust {
  try {
    return proxyAddress.compile([...proxies]);
  } catch (error) {
    throw new UserError(
      `TRUSTED_PROXIES: Expected addresses or ranges with commas between them, such as 127.0.0.1,10.0.0.0/8 (${(error as Error).message})`,
    );
  }
}

/** Listens for both workers, or with `isApiPort` for the API alone. It gives the address that it took. */
export async function openFront(
  front: FrontSettings,
  host: string,
  port: number,
  isApiPort = false,
): Promise<URL> {
  // It gives an idle connection up before workerd does, so that no request is sent into a closing one.
  const agent = new Agent({ keepAlive: true, timeout: 2000 });
  const proxy = createProxyServer({ target: front.workers, agent, ignorePath: true });
  const server = createServer((request, response) => {
    const status = prepare(request, front, isApiPort);
    if (status) return void response.writeHead(status).end();
    proxy.web(request, response).catch(() => {
      if (response.headersSent) response.destroy();
      else response.writeHead(503, { "Retry-After": "5" }).end();
    });
  });
  // For the same reason, longer than Caddy's two minutes.
  server.keepAliveTimeout = 150_000;
  await once(server.listen(port, host), "listening");
  const { address, family, port: taken } = server.address() as AddressInfo;
  return new URL(`http://${family === "IPv6" ? `[${address}]` : address}:${taken}`);
}

/** Rewrites the request's headers for the workers, or gives the status with which to refuse it. */
function prepare(
  request: IncomingMessage,
  front: FrontSettings,
  isApiPort: boolean,
): number | undefined {
  const { headers, method } = request;
  const url = publicUrlOf(request, front);
  if (!url) return 400;
  if (url.pathname.startsWith("/cdn-cgi/")) return 404;
  const isWebhook = method === "POST" && GATEWAY_WEBHOOK.test(url.pathname);
  const isUnderApi = url.host === front.site.host && API_PREFIX.test(url.pathname);
  const worker = (isApiPort || isWebhook || isUnderApi) && front.apiWorker;
  if (worker && isUnderApi) url.pathname = url.pathname.replace(API_PREFIX, "");

  if (headers["x-forwarded-for"]) warnOfUnnamedProxy(request, front);
  for (const name of Object.keys(headers)) if (OWN_HEADERS.test(name)) delete headers[name];
  Object.assign(headers, {
    ...(headers.origin === `http://${headers.host}` &&
      isOwnAddress(headers.origin) && { origin: url.origin }),
    host: url.host,
    "cf-connecting-ip": proxyAddress(request, front.isProxy) ?? "",
    "mf-original-url": url.href,
    "mf-disable-pretty-error": "true",
    ...(worker && { "mf-route-override": worker }),
  });
  return undefined;
}

/** A proxy that does not pass the host name on gives the server's own address instead. */
function isOwnAddress(origin: string): boolean {
  const name = new URL(origin).hostname.replace(/^\[|\]$/g, "");
  return name === "localhost" || isIP(name) !== 0;
}

function publicUrlOf(
  { headers, socket, url: path = "" }: IncomingMessage,
  { site, isProxy }: FrontSettings,
): URL | undefined {
  const asked = `http://${headers.host ?? "localhost"}`;
  if (!path.startsWith("/") || !URL.canParse(asked)) return undefined;
  const { host, hostname } = new URL(asked);
  const isSite = hostname === site.hostname || isOwnAddress(asked);
  // Anyone may say which scheme they used, since it changes only their own answer.
  const peer = socket.remoteAddress ?? "";
  const scheme = String(headers["x-forwarded-proto"] ?? "")
    .split(",")[0]
    ?.trim();
  const isPlain = scheme ? scheme !== "https" : !(isLoopback(peer, 0) || isProxy(peer, 0));
  return new URL(`${isPlain ? "http:" : site.protocol}//${isSite ? site.host : host}${path}`);
}

let hasWarned = false;

function warnOfUnnamedProxy({ socket }: IncomingMessage, { isProxy }: FrontSettings): void {
  const peer = socket.remoteAddress ?? "";
  if (hasWarned || isProxy(peer, 0) || !isLoopback(peer, 0)) return;
  hasWarned = true;
  console.error(
    `A proxy at ${peer} is not in TRUSTED_PROXIES, so all its visitors share one address's rate limits. If it is yours, set TRUSTED_PROXIES=${peer}`,
  );
}
