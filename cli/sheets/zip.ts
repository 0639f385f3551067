import { Buffer } from "node:buffer";
import { crc32, type InflateRaw, inflateRawSync } from "node:zlib";

// The workbook reader's own unzippers, fflate and unzipper, check no checksum and cap no entry's size.

export const ZIP_ENTRY = "PK\x03\x04";
const DESCRIPTOR = "PK\x07\x08";
const END = "PK\x05\x06";
const HEADER_BYTES = 30;
const END_BYTES = 22;
const ZIP64_FIELD = 1;
const SEE_ZIP64_FIELD = 0xffff_ffff;
/** What an entry counts for at least, so that their number is bounded too. */
const ENTRY_BYTES = 16 * 1024;

/** An archive's files, or nothing if they pass `limit` bytes. The sizes that it states are not believed. */
export function unzip(archive: Buffer, limit: number): Map<string, Buffer> | undefined {
  const files = new Map<string, Buffer>();
  let room = limit;
  for (let at = archive.indexOf(ZIP_ENTRY); at >= 0; ) {
    const header = archive.subarray(at, at + HEADER_BYTES);
    const nameEnd = at + HEADER_BYTES + header.readUInt16LE(26);
    const name = archive.toString("utf8", at + HEADER_BYTES, nameEnd);
    const start = nameEnd + header.readUInt16LE(28);
    const extra = archive.subarray(nameEnd, start);
    const entry = room > 0 && unpack(header, extra, archive.subarray(start), room);
    if (!entry) return undefined;

    const end = start + entry.packedSize;
    const afterData = archive.toString("latin1", end, end + 4) === DESCRIPTOR ? end + 4 : end;
    if (crc32(entry.file) !== archive.readUInt32LE(isStreamed(header) ? afterData : at + 14))
      throw new Error(`its part ${name} is damaged`);
    files.set(name, entry.file);
    room -= Math.max(entry.file.length, ENTRY_BYTES);
    at = archive.indexOf(ZIP_ENTRY, end);
  }
  return room < 0 ? undefined : files;
}

/** Its size and checksum then follow its data. */
function isStreamed(header: Buffer): boolean {
  return (header.readUInt16LE(6) & 8) !== 0;
}

function storedSize(header: Buffer, extra: Buffer): number {
  const size = header.readUInt32LE(18);
  if (size !== SEE_ZIP64_FIELD) return size;
  let at = 0;
  while (extra.readUInt16LE(at) !== ZIP64_FIELD) at += 4 + extra.readUInt16LE(at + 2);
  return Number(extra.readBigUInt64LE(at + 4));
}

function unpack(
  header: Buffer,
  extra: Buffer,
  rest: Buffer,
  room: number,
): { file: Buffer; packedSize: number } | undefined {
  if (header.readUInt16LE(8) === 0) {
    const size = isStreamed(header) ? rest.indexOf(DESCRIPTOR) : storedSize(header, extra);
    const file = rest.subarray(0, size);
    return { file, packedSize: file.length };
  }
  try {
    // Node's types leave out what `info` adds.
    const { buffer, engine } = inflateRawSync(rest, {
      maxOutputLength: room,
      info: true,
    }) as unknown as { buffer: Buffer; engine: InflateRaw };
    return { file: buffer, packedSize: engine.bytesWritten };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") return undefined;
    throw error;
  }
}

/** Uncompressed and with no index, for a reader that goes from the first byte to the last. */
export function zip(files: ReadonlyMap<string, Buffer>): Buffer {
  const entries = [...files].flatMap(([name, file]) => {
    const header = Buffer.alloc(HEADER_BYTES);
    header.write(ZIP_ENTRY);
    header.writeUInt32LE(crc32(file), 14);
    header.writeUInt32LE(file.length, 18);
    header.writeUInt32LE(file.length, 22);
    header.writeUInt16LE(Buffer.byteLength(name), 26);
    return [header, Buffer.from(name), file];
  });
  return Buffer.concat([...entries, Buffer.from(END.padEnd(END_BYTES, "\0"))]);
}
