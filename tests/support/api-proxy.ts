import type { IncomingHttpHeaders } from "node:http";
import { buffer } from "node:stream/consumers";
import { serveOnLoopback } from "./loopback";

export interface Answer {
  status: number;
  body: string;
  /** The body stops half way: the connection then drops, or stays open. */
  cut?: "drop" | "hang";
}

/** Returns the answer to give, or nothing to drop the connection. */
export type Fault = (path: string, forward: () => Promise<Answer>) => Promise<Answer | undefined>;

export const WORKING: Fault = (_path, forward) => forward();
export const DOWN: Fault = async () => undefined;

/** Stands between a storefront and the real API, under a path prefix, and records the calls. */
export async function startApiProxy(target: string) {
  const calls: { path: string; headers: IncomingHttpHeaders; body: string }[] = [];
  const server = await serveOnLoopback(async (request, response) => {
    const path = (request.url ?? "").replace("/api/", "");
    const body = String(await buffer(request));
    calls.push({ path, headers: request.headers, body });
    const answer = await proxy.fault(path, async () => {
      const headers = {
        "Content-Type": "application/json",
        lang: String(request.headers.lang),
        ...(request.headers.authorization && { Authorization: request.headers.authorization }),
      };
      const real = await fetch(`${target}/${path}`, {
        method: request.method,
        headers,
        body: body || undefined,
      });
      return { status: real.status, body: await real.text() };
    });
    if (!answer) return void request.socket.destroy();
    response.writeHead(answer.status, { Connection: "close" });
    if (!answer.cut) response.end(answer.body);
    else
      response.write(
        answer.body.slice(0, answer.body.length / 2),
        () => answer.cut === "drop" && request.socket.destroy(),
      );
  });

  const proxy = { baseUrl: `${server.origin}/api`, calls, fault: WORKING, stop: server.stop };
  return proxy;
}

/** Strikes only the calls whose path matches. */
export function onCalls(pattern: RegExp, fault: Fault, otherwise = WORKING): Fault {
  return (path, forward) => (pattern.test(path) ? fault : otherwise)(path, forward);
}

/** Changes the JSON of the calls whose path contains `part`. */
export function rewriting(
  part: string,
  change: (answer: ReturnType<typeof JSON.parse>) => unknown,
): Fault {
  return async (path, forward) => {
    const answer = await forward();
    if (!path.includes(part)) return answer;
    const parsed = JSON.parse(answer.body);
    return { status: answer.status, body: JSON.stringify(change(parsed) ?? parsed) };
  };
}
