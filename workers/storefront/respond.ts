import { Buffer } from "node:buffer";
import type { RequestContext } from "~/edge/context";
import { isHtml } from "~/edge/responses";
import { gzipped, inBursts } from "./compression";
import { tailored } from "./document/tailor";
import type { KeptPage } from "./page-cache";
import { contentPolicy } from "./security-headers";

interface Delivery {
  readonly gzip: boolean;
  /** Given only if the page may be shared. It is called once the whole body has been sent. */
  readonly keep: ((page: Pick<KeptPage, "body" | "headers">) => void) | undefined;
}

/** The one place where cookies are committed and caching is declared. */
export function finishResponse(
  response: Response,
  context: RequestContext,
  { gzip, keep }: Delivery,
): Response {
  const { status, body } = response;
  const headers = new Headers(response.headers);

  // Never public: the same address shows a cart a moment later.
  const canRestore = context.page.isPublic && status === 200;
  headers.set("Cache-Control", canRestore ? "private, no-cache" : "private, no-store");
  headers.set("Content-Language", context.language);
  headers.set("Vary", "Accept-Encoding, Accept-Language, Cookie");
  for (const link of context.links) headers.append("Link", link);
  context.visitor.commit(headers);
  if (!body) return new Response(null, { status, headers });

  if (gzip) headers.set("Content-Encoding", "gzip");
  const isDocument = isHtml(headers);
  if (isDocument && context.nonce) headers.set("Content-Security-Policy", contentPolicy(context));
  const bursts = isDocument ? tailored(inBursts(body)) : inBursts(body);
  const chunks = gzip ? gzipped(bursts, keep ? "smallest" : "quick") : bursts;
  const onEnd = (whole: Uint8Array<ArrayBuffer>): void =>
    keep?.({ body: whole, headers: new Headers([...headers, ["Cache-Status", "sufra; hit"]]) });
  return encoded(toStream(keep ? collecting(chunks, onEnd) : chunks), status, headers);
}

export function keptResponse(page: KeptPage): Response {
  return encoded(page.body, 200, page.headers);
}

/** Tells the runtime that the body is already in the encoding that the headers name. */
function encoded(body: BodyInit, status: number, headers: Headers): Response {
  const init: ResponseInit & { encodeBody: "manual" } = { status, headers, encodeBody: "manual" };
  return new Response(body, init);
}

async function* collecting(
  chunks: AsyncIterable<Uint8Array>,
  onEnd: (whole: Uint8Array<ArrayBuffer>) => void,
): AsyncGenerator<Uint8Array> {
  const seen: Uint8Array[] = [];
  for await (const chunk of chunks) {
    seen.push(chunk);
    yield chunk;
  }
  onEnd(new Uint8Array(Buffer.concat(seen)));
}

function toStream(chunks: AsyncGenerator<Uint8Array>): ReadableStream<Uint8Array> {
  return new ReadableStream({
    async pull(controller): Promise<void> {
      const next = await chunks.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
}
