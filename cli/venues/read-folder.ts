import { join } from "node:path";
import { isNode, LineCounter } from "yaml";
import { checkVenueFile } from "~/v5/venue-file/check";
import { picturesOf } from "~/v5/venue-file/pictures";
import type { FileProblem } from "~/v5/venue-file/problems";
import { isRecord, type Source } from "~/v5/venue-file/source";
import { venueFile } from "~/v5/venue-file/venue";
import { UserError } from "../user-error";
import { applySheet } from "./apply-sheet";
import { expanded, parseBounded } from "./bounded-yaml";
import type { Draft, ImportOptions, Published } from "./draft";
import { keepUnmentioned } from "./keep-unmentioned";
import { applyPhotos } from "./photo-folder";
import { type DraftPicture, eachPicture, findPicture } from "./pictures";
import { readPlainly } from "./plain-yaml";
import { pathWithin, readText } from "./read-file";
import { Report } from "./report";
import { resolveZones } from "./resolve-zones";

interface FolderImport extends ImportOptions {
  /** Finds the venue with that id, if it has been published. */
  readonly findPublished?: (id: string) => Promise<Published | undefined>;
  /** The venue file, where it is not the folder's `venue.yaml`. */
  readonly file?: string | undefined;
}

/** Throws one error that names every problem, each with its line and column. */
export async function readVenueFolder(
  folder: string,
  options: FolderImport = {},
  report = new Report(),
): Promise<Draft> {
  const { written, refuse } = await readYaml(
    options.file ?? join(folder, "venue.yaml"),
    options.encoding,
    report,
  );
  await resolveZones(written, (name) => pathWithin(folder, name), report);
  // The menu may be a sheet, or be left to the sheets that have been imported.
  const sheetName = typeof written.menu === "string" ? written.menu : undefined;
  const hasOwnMenu = written.menu !== undefined && sheetName === undefined;
  if (!hasOwnMenu) written.menu = [];
  const isWellFormed = venueFile.safeParse(written).success;
  const source = written as Source;
  const published = isWellFormed ? await options.findPublished?.(source.id) : undefined;
  if (published && !hasOwnMenu) source.menu = structuredClone(published.venue.menu);
  if (published && !(hasOwnMenu && options.replace))
    keepUnmentioned(source, published.venue, report);

  let pictures = new Map<string, DraftPicture>();
  if (isWellFormed && sheetName) {
    const file = await pathWithin(folder, sheetName);
    pictures = await applySheet(source, file, published, options, report);
  }
  if (isWellFormed && options.photos)
    await applyPhotos(source, options.photos, pictures, published, report);
  const { problems = [] } = checkVenueFile(source);
  problems.forEach(refuse);
  const mentions = picturesOf(venueFile.safeParse(source).data ?? { menu: [], banners: [] });
  await eachPicture("Reading", mentions, async ({ file, path }) => {
    try {
      pictures.set(file, pictures.get(file) ?? (await findPicture(folder, file, published)));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      refuse({ path, message: error.message });
    }
  });
  report.requireNoErrors();
  return { source, pictures, published, folder };
}

async function readYaml(
  file: string,
  encoding: string | undefined,
  report: Report,
): Promise<{ written: Record<string, unknown>; refuse(problem: FileProblem): void }> {
  const lineCounter = new LineCounter();
  const text = await readText(file, encoding, report);
  const [document, another] = parseBounded(file, text, lineCounter);
  const errorAt = (offset: number, message: string): void => {
    const { line, col } = lineCounter.linePos(offset);
    report.error(`${file}:${line}:${col}: ${message}`, line);
  };
  if (another) errorAt(another.range[0], "A second document starts here. Remove this line");
  for (const { offset, message } of readPlainly(document, text)) errorAt(offset, message);
  report.requireNoErrors();
  const written = expanded(file, document);
  if (!isRecord(written))
    throw new UserError(`${file}:1:1: Expected a venue's settings, such as "version: 1"`);
  const refuse = ({ path, message }: FileProblem): void => {
    // A missing value has no place of its own, so the nearest entry around it is named.
    const nodes = path.map((_, index) => document.getIn(path.slice(0, index + 1), true));
    errorAt(
      nodes.findLast(isNode)?.range?.[0] ?? 0,
      [path.join("."), message].filter(Boolean).join(": "),
    );
  };
  return { written, refuse };
}
