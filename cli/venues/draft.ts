import { realpath } from "node:fs/promises";
import { join, sep } from "node:path";
import type { PublishedAnswer } from "~/v5/contract/publishing";
import type { SheetOptions } from "../sheets/read-menu";
import { UserError } from "../user-error";
import type { MergeOptions } from "./merge-sheet";
import type { DraftPicture } from "./pictures";
import type { Source } from "./source";

/** A venue as it is published. */
export interface Published extends Omit<PublishedAnswer, "venue"> {
  readonly venue: Source;
}

/** A venue that has been checked, and is ready to be published. */
export interface Draft {
  readonly source: Source;
  /** By the name that the file gives it. */
  readonly pictures: ReadonlyMap<string, DraftPicture>;
  readonly published: Published | undefined;
}

export type ImportOptions = SheetOptions & MergeOptions;

/** What is uploaded becomes public, so a file from someone else must not reach outside its folder. */
export async function pathWithin(folder: string, name: string, kind = "file"): Promise<string> {
  const path = join(folder, name.replaceAll("\\", "/"));
  const real = await realpath(path).catch(() => undefined);
  if (!real) throw new MissingFile(`There is no ${kind} at ${name}`);
  if (!real.startsWith(join(await realpath(folder), sep)))
    throw new UserError(`${name} is outside the venue's folder`);
  return path;
}

export class MissingFile extends UserError {}
