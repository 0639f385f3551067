import { Buffer } from "node:buffer";
import { constants, crc32, deflateRawSync } from "node:zlib";

const GZIP_HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff);
const LAST_BLOCK = Uint8Array.of(3, 0);
const WINDOW_BYTES = 32 * 1024;
/** A page that is kept is compressed once, and any other for each visitor. */
const EFFORTS = {
  smallest: { level: 9, memLevel: 6 },
  quick: { level: 3, chunkSize: 64 * 1024 },
} as const;

export function acceptsGzip(
  request: Request & { cf?: { clientAcceptEncoding?: string } },
): boolean {
  // The runtime rewrites the header, and keeps what the browser sent here.
  const accepted = request.cf?.clientAcceptEncoding ?? request.headers.get("Accept-Encoding") ?? "";
  return /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/i.test(accepted);
}

/** Joins the chunks that are ready together. React writes a page in hundreds of small ones. */
export async function* inBursts(source: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = source.getReader();
  let next = reader.read();
  for (let first = await next; !first.done; first = await next) {
    const burst = [first.value];
    let timer: ReturnType<typeof setTimeout> | undefined;
    const pause = new Promise<undefined>((resolve) => {
      timer = setTimeout(() => resolve(undefined), 0);
    });
    for (;;) {
      next = reader.read();
      const ready = await Promise.race([next, pause]);
      if (!ready?.value) break;
      burst.push(ready.value);
    }
    clearTimeout(timer);
    yield Buffer.concat(burst);
  }
}

/**
 * Gzip that can be read up to the end of each burst. The runtime's own compression holds a stream
 * back until it ends, which would undo streaming.
 */
export async function* gzipped(
  bursts: AsyncIterable<Uint8Array>,
  effort: keyof typeof EFFORTS,
): AsyncGenerator<Uint8Array> {
  let dictionary: Uint8Array | undefined;
  let checksum = 0;
  let size = 0;
  for await (const burst of bursts) {
    const block = deflateRawSync(burst, {
      ...EFFORTS[effort],
      dictionary,
      finishFlush: constants.Z_SYNC_FLUSH,
    });
    yield dictionary ? block : Buffer.concat([GZIP_HEADER, block]);
    dictionary = burst.subarray(-WINDOW_BYTES);
    checksum = crc32(burst, checksum);
    size += burst.length;
  }
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(checksum >>> 0, 0);
  trailer.writeUInt32LE(size, 4);
  yield Buffer.concat([...(dictionary ? [] : [GZIP_HEADER]), LAST_BLOCK, trailer]);
}
