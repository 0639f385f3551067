import { Buffer } from "node:buffer";
import { createHash } from "node:crypto";
import { readFile, stat } from "node:fs/promises";
import { LIMITS, MEGABYTE } from "~/domain/limits";
import { excessOfPixels, pictureFormatOf } from "~/domain/picture-file";
import { isWebAddress } from "~/domain/social";
import { progress } from "../terminal";
import { UserError } from "../user-error";
import type { Published } from "./draft";
import { MissingFile, pathWithin } from "./read-file";

/** The name that the API stores it under, and its bytes unless it has them already. */
export interface DraftPicture {
  readonly stored: string;
  readonly load?: () => Promise<Uint8Array>;
}

const DOWNLOAD_TIMEOUT_MS = 20_000;
const AT_ONCE = 6;
const TOO_LARGE = `is larger than ${LIMITS.pictureBytes / MEGABYTE} MB`;

function storedName(bytes: Uint8Array, name: string): string {
  const format = pictureFormatOf(bytes);
  if (!format) throw new UserError(`${name} is not a WebP, PNG or JPEG picture`);
  const excess = excessOfPixels(bytes);
  if (excess) throw new UserError(`${name}: ${excess}`);
  return `${createHash("sha256").update(bytes).digest("hex").slice(0, 32)}.${format}`;
}

/** A picture in the folder, or else the one that was published under that name. */
export async function findPicture(
  folder: string,
  name: string,
  published: Published | undefined,
): Promise<DraftPicture> {
  const known =
    published && Object.hasOwn(published.pictures, name) ? published.pictures[name] : undefined;
  try {
    if (isWebAddress(name) && !known) return await download(name);
    const path = await pathWithin(folder, name, "picture");
    const facts = await stat(path);
    if (!facts.isFile() || facts.size > LIMITS.pictureBytes)
      throw new UserError(`${name} ${facts.isFile() ? TOO_LARGE : "is a folder"}`);
    const stored = storedName(await readFile(path), name);
    return stored === known ? { stored } : { stored, load: () => readFile(path) };
  } catch (error) {
    if (known && error instanceof MissingFile) return { stored: known };
    throw error;
  }
}

async function download(address: string): Promise<DraftPicture> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    if (!response.ok) throw new Error(`status ${response.status}`);
    const reader = response.body?.getReader();
    for (let next = await reader?.read(); next?.value; next = await reader?.read()) {
      size += next.value.length;
      if (size > LIMITS.pictureBytes) throw new Error(`it ${TOO_LARGE}`);
      chunks.push(next.value);
    }
  } catch (error) {
    throw new UserError(
      `${address} could not be fetched: ${error instanceof Error ? error.message : error}`,
    );
  }
  const bytes = Buffer.concat(chunks);
  return { stored: storedName(bytes, address), load: async () => bytes };
}

/** A few at a time, saying how far it has come. */
export async function eachPicture<Entry>(
  verb: string,
  entries: readonly Entry[],
  work: (entry: Entry) => Promise<void>,
): Promise<void> {
  const waiting = entries.entries();
  const workInTurn = async (): Promise<void> => {
    for (const [index, entry] of waiting) {
      if (index % 100 === 0 && entries.length > 250)
        progress(`${verb} picture ${index + 1} of ${entries.length}`);
      await work(entry);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, workInTurn));
}
