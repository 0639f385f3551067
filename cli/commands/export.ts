import { itemsOf } from "~/v5/venue-file/source";
import { defineCommand, TEXT } from "../command";
import { nextCommand, REMOTE_HELP, REMOTE_OPTIONS, withShop } from "../shop/connect";
import { counted } from "../terminal";
import { UserError } from "../user-error";
import { requireVenueId } from "../venues/new-venue";
import { STORED_NAMES_FILE, storedNamesText } from "../venues/picture-names";
import { eachPicture } from "../venues/pictures";
import { requirePublished } from "../venues/publish";
import { exportable, requireEmptyFolder, toYaml, writeVenueFolder } from "../venues/write-folder";

const HELP = `Usage: sufra export <venue> [options]

Writes a folder that imports to the same venue: its settings, menu and pictures.
Edit its venue.yaml, and import the folder to make the change.

  --out <folder>      Where to write it (<venue>)
  --force             Write over a folder that is not empty
${REMOTE_HELP}

Example:
  sufra export my-cafe`;

export const command = defineCommand({
  help: HELP,
  takes: "the venue",
  options: { ...REMOTE_OPTIONS, out: TEXT, force: { type: "boolean" } },
  async run(business, flags) {
    const folder = flags.out ?? requireVenueId(business);
    if (!flags.force) await requireEmptyFolder(folder);
    await withShop(flags, async (shop) => {
      const published = await requirePublished(shop, business);
      const { source, pictures } = exportable(published);
      const files = new Map<string, Uint8Array>();
      await eachPicture("Fetching", [...pictures], async ([path, name]) => {
        const response = await fetch(new URL(`pictures/${name}`, shop.url));
        if (!response.ok)
          throw new UserError(`The shop could not give ${path} (status ${response.status})`);
        files.set(path, new Uint8Array(await response.arrayBuffer()));
      });
      const storedNames = storedNamesText(pictures, files);
      const contents = new Map<string, Uint8Array | string>(files);
      if (storedNames) contents.set(STORED_NAMES_FILE, storedNames);
      await writeVenueFolder(folder, toYaml(source), contents, published.published_at);
      console.log(
        `Wrote ${folder}, with ${counted(itemsOf(source).length, "item")} and ${counted(files.size, "picture")}.\nEdit its venue.yaml, then run: ${nextCommand(`import ${folder}`, flags)}`,
      );
    });
  },
});
