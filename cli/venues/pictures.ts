import { Buffer } from "node:buffer";
import { readFile, stat } from "node:fs/promises";
import { parse } from "node:path";
import { LIMITS } from "~/domain/limits";
import { examinePicture, PHOTO_TOO_LARGE } from "~/domain/picture-file";
import { isWebAddress } from "~/domain/social";
import { progress } from "../terminal";
import { UserError } from "../user-error";
import type { Published } from "./draft";
import { digestOf, exportedName } from "./picture-names";
import { MissingFile, pathWithin } from "./read-file";
import { scalePhoto } from "./scale-photo";

/** The name that the API stores it under, and its bytes unless it has them already. */
export interface DraftPicture {
  readonly stored: string;
  readonly load?: () => Promise<Uint8Array>;
}

interface Upload {
  readonly stored: string;
  readonly bytes: Uint8Array;
}

const DOWNLOAD_TIMEOUT_MS = 20_000;
const AT_ONCE = 6;

/** The API scales a photo down, but on Cloudflare it cannot take the very largest. Those are scaled here. */
async function toUpload(bytes: Uint8Array, name: string): Promise<Upload> {
  const facts = examinePicture(bytes);
  if ("code" in facts) throw new UserError(`${name} ${facts.reason}`);
  const sent =
    bytes.length > LIMITS.imagesInputBytes
      ? await scalePhoto(bytes, LIMITS.storedPictureSide)
      : bytes;
  if (!sent) throw new UserError(`${name} is a damaged picture. Save it again as JPEG`);
  return { stored: `${digestOf(sent)}.${facts.format}`, bytes: sent };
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
    if (!facts.isFile() || facts.size > LIMITS.photoBytes)
      throw new UserError(`${name} ${facts.isFile() ? PHOTO_TOO_LARGE : "is a folder"}`);
    const bytes = await readFile(path);
    const upload = await toUpload(bytes, name);
    const { stored } = upload;
    const publishedNames = Object.values(published?.pictures ?? {});
    const exported = published && (await exportedName(folder, name, parse(stored).name));
    if (exported && publishedNames.includes(exported)) return { stored: exported };
    if (publishedNames.includes(stored)) return { stored };
    // A folder of photos is not held in memory, unless they have been scaled already.
    return upload.bytes === bytes ? fromFile(stored, path) : fromMemory(upload);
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
      if (size > LIMITS.photoBytes) throw new Error(`it ${PHOTO_TOO_LARGE}`);
      chunks.push(next.value);
    }
  } catch (error) {
    throw new UserError(
      `${address} could not be fetched: ${error instanceof Error ? error.message : error}`,
    );
  }
  return fromMemory(await toUpload(Buffer.concat(chunks), address));
}

function fromFile(stored: string, path: string): DraftPicture {
  return { stored, load: () => readFile(path) };
}

function fromMemory({ stored, bytes }: Upload): DraftPicture {
  return { stored, load: async () => bytes };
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
