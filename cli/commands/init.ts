import { readFile } from "node:fs/promises";
import { defineCommand, TEXT } from "../command";
import { inPackage } from "../package-root";
import { basicsOf } from "../venues/new-venue";
import { Report } from "../venues/report";
import { requireEmptyFolder, writeVenueFolder } from "../venues/write-folder";

const HELP = `Usage: sufra init <venue> [options]

Writes a starter folder: a venue.yaml with every setting explained, a menu.csv
and a delivery zone. For a venue that exists already, use sufra export.

  --currency <code>   KWD by default. Also --name, --country and --time-zone
  --out <folder>      Where to write it (<venue>)
  --force             Write over a folder that is not empty

Example:
  sufra init my-cafe --currency EUR --country FR`;

export const command = defineCommand({
  help: HELP,
  takes: "the venue, as it will be in its address",
  options: {
    currency: TEXT,
    name: TEXT,
    country: TEXT,
    "time-zone": TEXT,
    out: TEXT,
    force: { type: "boolean" },
  },
  async run(id, flags) {
    const report = new Report();
    const basics: Record<string, string> = basicsOf(
      { currency: "KWD", ...flags, id, timeZone: flags["time-zone"] },
      report,
    );
    const folder = flags.out ?? id;
    if (!flags.force) await requireEmptyFolder(folder);
    const starter = (name: string): Promise<string> =>
      readFile(inPackage("cli/starter", name), "utf8");
    const yaml = (await starter("venue.yaml")).replace(/"{{(\w+)}}"/g, (_, name: string) =>
      JSON.stringify(basics[name]),
    );
    const files = new Map(
      await Promise.all(
        ["menu.csv", "zones.geojson"].map(async (name) => [name, await starter(name)] as const),
      ),
    );
    await writeVenueFolder(folder, yaml, files);
    console.log(
      [
        ...report.lines(),
        `Wrote ${folder}. Edit its venue.yaml and menu.csv, then run: sufra import ${folder}`,
      ].join("\n"),
    );
  },
});
