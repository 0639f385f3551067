import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";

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
  isChunked: boolean;
  headers: Record<string, string>;
}

/** Posts until the body ends or the answer comes, and says how much had been sent by then. */
export function postPadded(url: string, { start, size, isChunked, headers }: Padded) {
  const spaces = Buffer.alloc(16 * KB, " ");
  let sent = Buffer.byteLength(start);
  function* chunks() {
    yield start;
    while (sent < size) {
      const chunk = spaces.subarray(0, Math.min(spaces.length, size - sent));
      sent += chunk.length;
      yield chunk;
    }
  }
  return new Promise<{ status: number; text: string; sent: number }>((resolve, reject) => {
    const length = isChunked ? {} : { "Content-Length": size };
    const body = Readable.from(chunks());
    const post = request(url, { method: "POST", agent: false, headers: { ...headers, ...length } });
    post.on("error", reject).on("response", (response) => {
      body.unpipe(post);
      text(response)
        .then((answer) => resolve({ status: response.statusCode, text: answer, sent }), reject)
        .finally(() => post.destroy());
    });
    body.pipe(post);
  });
}
