import { readFile, writeFile } from "node:fs/promises";
import type { Language } from "~/domain/language";
import { lookUpIn, type Translate } from "~/domain/messages";
import { isWebAddress } from "~/domain/social";
import { codesPage } from "~/exporting/codes-page";
import { tableCodesOf } from "~/exporting/table-codes";
import { venueFile } from "~/v5/venue-file/venue";
import { defineCommand, TEXT } from "../command";
import { inPackage } from "../package-root";
import { addressOf, REMOTE_HELP, REMOTE_OPTIONS, withShop } from "../shop/connect";
import { counted } from "../terminal";
import { UserError } from "../user-error";
import { requirePublished } from "../venues/publish";

const HELP = `Usage: sufra qr <venue> [options]

Writes a page to print, with a code for each table. A branch with no tables or
no dine-in gets one code, for its menu.

  --out <file>        Where to write it (<venue>-codes.html)
  --site <url>        The address that phones will use, if not the shop's own
${REMOTE_HELP}

Example:
  sufra qr my-cafe --site https://order.example.com`;

export const command = defineCommand({
  help: HELP,
  takes: "the venue",
  options: { ...REMOTE_OPTIONS, out: TEXT, site: TEXT },
  run: (business, flags) =>
    withShop(flags, async (shop) => {
      const venue = venueFile.parse((await requirePublished(shop, business)).venue);
      const site = flags.site?.replace(/\/+$/, "") ?? addressOf(shop, venue.domain, "");
      if (!isWebAddress(site))
        throw new UserError("Say where the storefront is, as in --site https://order.example.com");
      const codes = await tableCodesOf(venue, site, wordingIn);
      const file = flags.out ?? `${business}-codes.html`;
      await writeFile(file, codesPage(venue, codes));
      console.log(
        `Wrote ${counted(codes.length, "code")} to ${file}. Open it in a browser, and print it.`,
      );
      if (/^http:\/\/(127\.|localhost)/.test(site))
        console.log(
          `They lead to ${site}, which a phone cannot reach. Use --site or --remote for the real ones.`,
        );
    }),
});

async function wordingIn(language: Language): Promise<Translate> {
  return lookUpIn(
    JSON.parse(await readFile(inPackage("locales", `${language}.json`), "utf8")),
    language,
  );
}
