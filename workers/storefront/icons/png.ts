import { Buffer } from "node:buffer";
import { crc32, deflateSync, inflateSync } from "node:zlib";

export type Colour = readonly [red: number, green: number, blue: number];

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** With an opacity from 0 to 1. */
  at(x: number, y: number): readonly [colour: Colour, opacity: number];
}

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const COLOUR_TYPE = { grey: 0, rgb: 2, palette: 3, greyAlpha: 4, rgba: 6 } as const;
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];

/** Reads what a resizer writes, which is eight bits a channel and not interlaced. It throws on any other. */
export function readPng(file: Buffer): Bitmap {
  const [width, height] = [file.readUInt32BE(16), file.readUInt32BE(20)];
  const [depth, type = 0, , , isInterlaced] = file.subarray(24);
  const channels = CHANNELS[type];
  if (depth !== 8 || isInterlaced || !channels) throw new Error("This kind of PNG cannot be read");
  const rows = unfiltered(inflateSync(chunksOf(file, "IDAT")), width * channels, channels);
  const [palette, opacities] = [chunksOf(file, "PLTE"), chunksOf(file, "tRNS")];
  const rgbAt = (bytes: Buffer, at: number): Colour => [
    bytes[at] ?? 0,
    bytes[at + 1] ?? 0,
    bytes[at + 2] ?? 0,
  ];
  const at: Bitmap["at"] = (x, y) => {
    const start = (y * width + x) * channels;
    const first = rows[start] ?? 0;
    if (type === COLOUR_TYPE.palette)
      return [rgbAt(palette, first * 3), (opacities[first] ?? 255) / 255];
    const hasAlpha = type === COLOUR_TYPE.rgba || type === COLOUR_TYPE.greyAlpha;
    const opacity = hasAlpha ? (rows[start + channels - 1] ?? 0) / 255 : 1;
    return [channels > 2 ? rgbAt(rows, start) : [first, first, first], opacity];
  };
  return { width, height, at };
}

/** An opaque square. */
export function writePng(side: number, colourAt: (x: number, y: number) => Colour): Buffer {
  // Each row starts with the number of its filter, which is 0 for none.
  const stride = 1 + side * 3;
  const rows = Buffer.alloc(stride * side);
  for (let y = 0; y < side; y++)
    for (let x = 0; x < side; x++) rows.set(colourAt(x, y), y * stride + 1 + x * 3);
  const header = Buffer.concat([word(side), word(side), Buffer.of(8, COLOUR_TYPE.rgb, 0, 0, 0)]);
  return Buffer.concat([
    SIGNATURE,
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(rows)),
    chunk("IEND", Buffer.of()),
  ]);
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value >>> 0);
  return bytes;
}

function chunk(name: string, data: Buffer): Buffer {
  const named = Buffer.concat([Buffer.from(name), data]);
  return Buffer.concat([word(data.length), named, word(crc32(named))]);
}

/** The data of all chunks of one name, joined. */
function chunksOf(file: Buffer, name: string): Buffer {
  const found: Buffer[] = [];
  for (let at = SIGNATURE.length; at < file.length; at += file.readUInt32BE(at) + 12)
    if (file.toString("latin1", at + 4, at + 8) === name)
      found.push(file.subarray(at + 8, at + 8 + file.readUInt32BE(at)));
  return Buffer.concat(found);
}

/** A byte is stored as its difference from a guess, and each row names how that guess is made. */
function unfiltered(filtered: Buffer, stride: number, channels: number): Buffer {
  const height = filtered.length / (stride + 1);
  const rows = Buffer.alloc(height * stride);
  for (let y = 0; y < height; y++) {
    const filter = filtered[y * (stride + 1)];
    for (let x = 0, at = y * stride; x < stride; x++, at++) {
      const left = x < channels ? 0 : (rows[at - channels] ?? 0);
      const corner = x < channels ? 0 : (rows[at - stride - channels] ?? 0);
      rows[at] = (filtered[at + y + 1] ?? 0) + guess(filter, left, rows[at - stride] ?? 0, corner);
    }
  }
  return rows;
}

function guess(filter: number | undefined, left: number, above: number, corner: number): number {
  if (filter === 1) return left;
  if (filter === 2) return above;
  if (filter === 3) return (left + above) >> 1;
  if (filter !== 4) return 0;
  const distance = (value: number): number => Math.abs(left + above - corner - value);
  const nearer = distance(left) <= distance(above) ? left : above;
  return distance(nearer) <= distance(corner) ? nearer : corner;
}
