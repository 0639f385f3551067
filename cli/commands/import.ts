import { stat } from "node:fs/promises";
import { dirname } from "node:path";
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
import { draftFromSheet } from "../venues/read-sheet";
import { Report } from "../venues/report";

const HELP = `Usage: sufra import <menu.csv | menu.xlsx | folder> [options]

Makes a venue, or updates it in place. A sheet needs only a name and a price
column. Square, Toast and WooCommerce exports are read as they come.

  --venue <id>        The venue that a sheet is for, as in its address
  --currency <code>   For a new venue, with --name, --country and --time-zone
  --dry-run           Show the changes, and make none
  --replace           Drop the items that a sheet does not list. For a folder's
                      own menu, keep nothing that it does not mention
  --decimal <sign>    comma or dot, where prices such as 1,250 are in doubt
  --language <code>   The language of columns that name none
  --location <name>   The Square location whose items and prices are wanted
  --encoding <name>   Such as windows-1251, where it is guessed wrongly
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
  "dry-run": { type: "boolean" },
  replace: { type: "boolean" },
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
          progress(`${isDryRun ? "Checking" : "Publishing"} ${items}`);
          await publishDraft(shop, draft, isDryRun);
        }
        // What is removed is always named.
        const listed = changes.filter(
          (change, place) => isDryRun || place < CHANGES_SHOWN || change.startsWith("-"),
        );
        const rest = changes.length - listed.length;
        for (const part of [
          [...listed, ...(rest > 0 ? [`and ${counted(rest, "more change")}`] : [])],
          report.lines(),
        ])
          if (part.length > 0) console.log(`\n${part.join("\n")}`);
        if (changes.length === 0) console.log("\nNothing has changed.");
        if (isDryRun) console.log("\nThis was a dry run: nothing was imported.");
        else printNextSteps(shop, draft.source, items, flags);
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
  if (!flags.venue)
    throw new UserError("Name the venue that this menu is for, as in --venue my-cafe");
  const id = requireVenueId(flags.venue);
  return async (shop, report) =>
    draftFromSheet(path, await findPublished(shop, id), { ...options, id }, report);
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
  console.log(`To take its orders, run: ${nextCommand(`desk ${source.id}`, flags)}`);
}
