import type { Buffer } from "node:buffer";
import { readFile, stat } from "node:fs/promises";
import { LIMITS } from "~/domain/limits";
import { UserError } from "../user-error";

export const MEGABYTE = 1024 * 1024;

/** Its size is checked before any of it is read. */
export async function readImported(file: string): Promise<Buffer> {
  const facts = await stat(file).catch(() => undefined);
  if (!facts?.isFile()) throw new UserError(`There is no ${file}`);
  if (facts.size > LIMITS.importBytes)
    throw new UserError(`${file} is larger than ${LIMITS.importBytes / MEGABYTE} MB`);
  return readFile(file);
}
