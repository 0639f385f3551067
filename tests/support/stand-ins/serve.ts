import type { IncomingHttpHeaders } from "node:http";
import { text } from "node:stream/consumers";
import { serveOnLoopback } from "../loopback";

interface Asked {
  method: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
}

/** A string is sent as a page, and anything else as JSON. */
export type Reply = [status: number, body: unknown];

/** An outside service on loopback. It can be down, or act and then lose its answer. */
export async function serveStandIn(answer: (asked: Asked) => Reply) {
  const server = await serveOnLoopback(async (request, response) => {
    const url = new URL(request.url ?? "", standIn.origin);
    const asked = {
      method: request.method ?? "",
      url,
      headers: request.headers,
      body: await text(request),
    };
    const [status, body] = standIn.isDown ? [503, { error: {} }] : answer(asked);
    if (standIn.losesAnswer?.(asked)) return request.socket.destroy();
    const isPage = typeof body === "string";
    response
      .writeHead(status, {
        Connection: "close",
        "Content-Type": isPage ? "text/html" : "application/json",
      })
      .end(isPage ? body : JSON.stringify(body));
  });
  const standIn = {
    ...server,
    isDown: false,
    losesAnswer: undefined as ((asked: Asked) => boolean) | undefined,
  };
  return standIn;
}
