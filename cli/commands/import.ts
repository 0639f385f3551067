import { existsSync } from "node:fs";
import { stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { LANGUAGES, matchLanguage } from "~/domain/language";
import { ImportError } from "~/importing/report";
import type { DecimalMark } from "~/importing/sheets/prices";
import { itemsOf, type Source } from "~/v5/venue-file/source";
import { defineCommand, type Flags, TEXT } from "../command";
import {
  addressOf,
  type Connection,
  nextCommand,
  REMOTE_HELP,
  REMOTE_OPTIONS,
  withShop,
} from "../shop/connect";
import { counted, progress } from "../terminal";
import { UserError } from "../user-error";
import { changesOf } from "../venues/changes";
import type { Draft } from "../venues/draft";
import { requireVenueId } from "../venues/new-venue";
import { findPublished, publishDraft } from "../venues/publish";
import { readVenueFolder } from "../venues/read-folder";
import { draftFromPhotos, draftFromSheet } from "../venues/read-sheet";
import { Report } from "../venues/report";
import { requireFresh } from "../venues/stale-folder";

const HELP = `Usage: sufra import <menu.csv | menu.xlsx | folder> [options]

Makes a venue, or updates it in place. A sheet needs only a name and a price
column. Clover, Loyverse, Shopify, Square, Toast and WooCommerce exports are
read as they come. A folder holds a venue.yaml or, with --venue, only photos.

  --venue <id>        The venue that a sheet is for, as in its address
  --currency <code>   For a new venue, with --name, --country and --time-zone
  --dry-run           Show the changes, and make none
  --replace           Drop the items that a sheet does not list. For a folder's
                      own menu, keep nothing that it does not mention
  --overwrite         Import a folder though it would undo edits that were made
                      since it was written
  --photos <folder>   Photos that are named after their items, as Latte.jpg is
  --columns <list>    What the columns hold, where the header is missing or not
                      known: name,skip,price in order, or name=Dish,price=C
  --decimal <sign>    comma or dot, where prices such as 1,250 are in doubt
  --language <code>   The language of columns that name none
  --location <name>   The till's location whose items and prices are wanted
  --encoding <name>   Such as windows-1251, where it is guessed wrongly
  --verbose           List every row that was left out, and not only the first
${REMOTE_HELP}

Example:
  sufra import menu.csv --venue my-cafe --currency KWD`;

const OPTIONS = {
  ...REMOTE_OPTIONS,
  venue: TEXT,
  currency: TEXT,
  name: TEXT,
  country: TEXT,
  "time-zone": TEXT,
  decimal: TEXT,
  language: TEXT,
  location: TEXT,
  encoding: TEXT,
  columns: TEXT,
  photos: TEXT,
  verbose: { type: "boolean" },
  "dry-run": { type: "boolean" },
  replace: { type: "boolean" },
  overwrite: { type: "boolean" },
} as const;

const MARKS = new Map<string, DecimalMark>([
  ["comma", ","],
  [",", ","],
  ["dot", "."],
  ["point", "."],
  [".", "."],
]);
/** A first import would list the whole menu. */
const CHANGES_SHOWN = 20;
const REMARKS_SHOWN = 8;

export const command = defineCommand({
  help: HELP,
  takes: "the file or the folder to import",
  options: OPTIONS,
  async run(path, flags) {
    const read = await readerFor(path, flags);
    await withShop(
      flags,
      async (shop) => {
        const report = new Report();
        const draft = await read(shop, report).catch((error: unknown) => {
          throw error instanceof UserError || error instanceof ImportError
            ? new UserError(`${error.message}\n\nNothing was imported.`)
            : error;
        });
        const isDryRun = flags["dry-run"] === true;
        const changes = changesOf(draft);
        const items = counted(itemsOf(draft.source).filter(({ hidden }) => !hidden).length, "item");
        if (changes.length > 0) {
          if (draft.folder && !flags.overwrite) await requireFresh(shop, draft.folder, draft);
          progress(`${isDryRun ? "Checking" : "Publishing"} ${items}`);
          await publishDraft(shop, draft, isDryRun);
        }
        // What is removed is always named.
        const listed = changes.filter(
          (change, place) => isDryRun || place < CHANGES_SHOWN || change.startsWith("-"),
        );
        const rest = changes.length - listed.length;
        printPart([...listed, ...(rest > 0 ? [`and ${counted(rest, "more change")}`] : [])]);
        if (changes.length === 0) console.log("\nNothing has changed.");
        if (isDryRun) console.log("\nThis was a dry run: nothing was imported.");
        else printNextSteps(shop, draft.source, items, flags);
        printLeftOut(report, flags.verbose === true);
      },
      { makesFolder: true },
    );
  },
});

async function readerFor(
  path: string,
  flags: Flags<typeof OPTIONS>,
): Promise<(shop: Connection, report: Report) => Promise<Draft>> {
  const facts = await stat(path).catch(() => undefined);
  if (!facts) throw new UserError(`There is no ${path}`);
  const options = {
    ...flags,
    timeZone: flags["time-zone"],
    decimal: MARKS.get(flags.decimal ?? ""),
    language: matchLanguage(flags.language ?? ""),
  };
  if (flags.decimal && !options.decimal) throw new UserError("--decimal: Expected comma or dot");
  if (flags.language && !options.language)
    throw new UserError(`--language: Expected one of ${LANGUAGES.join(", ")}`);
  if (flags.photos && !(await stat(flags.photos).catch(() => undefined))?.isDirectory())
    throw new UserError(`--photos: There is no folder ${flags.photos}`);
  const { venue } = flags;
  if (facts.isDirectory() && venue && !existsSync(join(path, "venue.yaml")))
    return async (shop, report) => {
      const published = await findPublished(shop, requireVenueId(venue));
      if (!published)
        throw new UserError(`There is no venue "${venue}" yet. Import its menu first.`);
      return draftFromPhotos(path, published, report);
    };
  if (facts.isDirectory() || /\.ya?ml$/i.test(path)) {
    const stray = (["venue", "currency", "name", "country", "time-zone"] as const).find(
      (flag) => flags[flag],
    );
    if (stray)
      throw new UserError(`--${stray} is for a sheet. A folder's settings are in its venue.yaml.`);
    const [folder, file] = facts.isDirectory() ? [path] : [dirname(path), path];
    return (shop, report) =>
      readVenueFolder(
        folder,
        { ...options, file, findPublished: (id) => findPublished(shop, id) },
        report,
      );
  }
  if (!venue) throw new UserError("Name the venue that this menu is for, as in --venue my-cafe");
  const id = requireVenueId(venue);
  return async (shop, report) =>
    draftFromSheet(path, await findPublished(shop, id), { ...options, id }, report);
}

function printPart(lines: readonly string[]): void {
  if (lines.length > 0) console.log(`\n${lines.join("\n")}`);
}

function printLeftOut(report: Report, isVerbose: boolean): void {
  const all = report.lines();
  const isCut =
    !isVerbose && report.remarks().some(({ subjects }) => subjects.length > REMARKS_SHOWN);
  printPart(isCut ? [...report.lines(REMARKS_SHOWN), "To see every row, add --verbose."] : all);
}

function printNextSteps(
  shop: Connection,
  source: Source,
  items: string,
  flags: Flags<typeof OPTIONS>,
): void {
  const branch = source.branches[0]?.id;
  const isPickupOnly = Object.keys(source.selling ?? {}).join() === "car_pickup";
  console.log(
    `\n${source.id} has ${items}, at ${addressOf(shop, source.domain, `/${branch}${isPickupOnly ? "/pickup" : ""}`)}`,
  );
  console.log(
    shop.startWith
      ? `To open it, run: ${shop.startWith}`
      : "A page that was opened before shows the change within a minute.",
  );
  console.log(`To change it from a phone, run: ${nextCommand(`owner ${source.id}`, flags)}`);
  console.log(`To take its orders, run: ${nextCommand(`desk ${source.id}`, flags)}`);
}
