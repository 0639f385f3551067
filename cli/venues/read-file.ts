import type { Buffer } from "node:buffer";
import { readFile, realpath, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { LIMITS, MEGABYTE } from "~/domain/limits";
import { decodeText } from "~/importing/encoding/decode-text";
import { UserError } from "../user-error";
import { Report } from "./report";

/** Its size is checked before any of it is read. */
export async function readImported(file: string): Promise<Buffer> {
  const facts = await stat(file).catch(() => undefined);
  if (!facts?.isFile()) throw new UserError(`There is no ${file}`);
  if (facts.size > LIMITS.importBytes)
    throw new UserError(`${file} is larger than ${LIMITS.importBytes / MEGABYTE} MB`);
  return readFile(file);
}

export async function readText(
  file: string,
  encoding?: string,
  report = new Report(),
): Promise<string> {
  return decodeText({ name: file, bytes: await readImported(file) }, encoding, report);
}

export const TOO_DEEP = `is nested more than ${LIMITS.fileDepth} deep`;

export class MissingFile extends UserError {}

/** What is uploaded becomes public, so a file from someone else must not reach outside its folder. */
export async function pathWithin(folder: string, name: string, kind = "file"): Promise<string> {
  const path = join(folder, name.replaceAll("\\", "/"));
  const real = await realpath(path).catch(() => undefined);
  if (!real) throw new MissingFile(`There is no ${kind} at ${name}`);
  if (!real.startsWith(join(await realpath(folder), sep)))
    throw new UserError(`${name} is outside the venue's folder`);
  return path;
}
