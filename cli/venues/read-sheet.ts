import { DEFAULT_LANGUAGE } from "~/domain/language";
import { checkVenueFile } from "~/v5/venue-file/check";
import { picturesOf } from "~/v5/venue-file/pictures";
import { type Source, wordingsOf } from "~/v5/venue-file/source";
import type { Text } from "~/v5/venue-file/values";
import { UserError } from "../user-error";
import { applySheet } from "./apply-sheet";
import type { Draft, ImportOptions, Published } from "./draft";
import { type Beginnings, newVenue } from "./new-venue";
import { applyPhotos } from "./photo-folder";
import type { DraftPicture } from "./pictures";
import type { Report } from "./report";

interface SheetImport extends ImportOptions, Beginnings {}

/** A sheet as a new venue, or laid over the published one. */
export async function draftFromSheet(
  file: string,
  published: Published | undefined,
  options: SheetImport,
  report: Report,
): Promise<Draft> {
  const code = published?.venue.currency ?? options.currency;
  if (!code)
    throw new UserError(
      `There is no venue "${options.id}" yet. To make it, say its currency, as in --currency KWD`,
    );
  if (published) requireSameSettings(published.venue, options);
  const source = published
    ? structuredClone(published.venue)
    : newVenue({ ...options, currency: code }, DEFAULT_LANGUAGE, report);
  const found = await applySheet(
    source,
    file,
    published,
    { ...options, isNew: !published },
    report,
  );
  if (options.photos) await applyPhotos(source, options.photos, found, published, report);
  return checkedDraft(file, source, found, published, report);
}

/** A folder of photos, laid over the published venue. */
export async function draftFromPhotos(
  folder: string,
  published: Published,
  report: Report,
): Promise<Draft> {
  const [source, found] = [structuredClone(published.venue), new Map<string, DraftPicture>()];
  await applyPhotos(source, folder, found, published, report);
  return checkedDraft(folder, source, found, published, report);
}

function checkedDraft(
  file: string,
  source: Source,
  found: ReadonlyMap<string, DraftPicture>,
  published: Published | undefined,
  report: Report,
): Draft {
  const { venue, problems = [] } = checkVenueFile(source);
  for (const { path, message } of problems)
    report.error(`${file}: ${path.join(".")}: ${message}`, Number.POSITIVE_INFINITY);
  report.requireNoErrors();
  const names = venue ? picturesOf(venue).map(({ file: name }) => name) : [];
  const pictures = new Map(
    names.map((name) => [name, found.get(name) ?? { stored: published?.pictures[name] ?? "" }]),
  );
  return { source, pictures, published };
}

/** A flag that would be ignored is refused instead. */
function requireSameSettings(
  source: Source,
  { currency, country, timeZone, name }: Beginnings,
): void {
  const settings = { currency, country, time_zone: timeZone, name };
  for (const [setting, given] of Object.entries(settings)) {
    const now = Object.values(wordingsOf(source[setting] as Text, source.languages[0]));
    if (given === undefined || now.some((each) => each.toUpperCase() === given.toUpperCase()))
      continue;
    throw new UserError(
      `${source.id} has the ${setting} ${now[0] ?? "by default"}, not ${given}. To change it, use sufra export ${source.id} and import the folder.`,
    );
  }
}
