import { Buffer } from "node:buffer";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";

export const KB = 1024;
export const MB = 1024 * KB;

export function manyOf<Entry>(length: number, make: (index: number) => Entry) {
  return Array.from({ length }, (_, index) => make(index));
}

/** A closed outline with this many points. */
export function circleOf(points: number) {
  const ring = manyOf(points, (index) => {
    const angle = (2 * Math.PI * (index % (points - 1))) / (points - 1);
    return [48 + Math.cos(angle) / 10, 29 + Math.sin(angle) / 10].map((at) => +at.toFixed(6));
  });
  return { type: "Polygon", coordinates: [ring] };
}

export function pictureOfBytes(size: number) {
  return Buffer.concat([readFileSync("demo/demo/pictures/logo.webp")], size);
}

/** The start of a PNG that says it is this large. */
export function pngOfPixels(width: number, height: number) {
  const header = Buffer.alloc(64);
  header.write("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1");
  header.writeUInt32BE(width, 16);
  header.writeUInt32BE(height, 20);
  return header;
}

interface Padded {
  /** Spaces follow it, up to `size`, which may be infinite. */
  start: string;
  size: number;
  /** How much is sent before the answer is first waited for. */
  burst?: number;
  isChunked: boolean;
  headers: Record<string, string>;
}

/**
 * Posts until the body ends or the answer comes, and says how much had been sent by then. It listens
 * after its first burst, since Node drops an answer if a write meets the closed connection first.
 */
export async function postPadded(url: string, body: Padded) {
  const { start, size, burst = size, isChunked, headers } = body;
  const framing = isChunked ? { "Transfer-Encoding": "chunked" } : { "Content-Length": size };
  const post = request(url, { method: "POST", agent: false, headers: { ...headers, ...framing } });
  const answer = once(post, "response");
  post.on("error", () => undefined);
  let sent = burst;
  post[burst === size ? "end" : "write"](start.padEnd(burst));
  while (sent < size && !(await Promise.race([answer, setTimeout(2000)]))) {
    const more = Math.min(100 * MB, size - sent);
    sent += more;
    post[sent === size ? "end" : "write"](Buffer.alloc(more, " "));
  }
  const [response] = await answer;
  return {
    status: response.statusCode,
    text: await text(response).finally(() => post.destroy()),
    sent,
  };
}
