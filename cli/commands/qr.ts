import { readFile, writeFile } from "node:fs/promises";
import { renderSVG } from "uqr";
import type { Language } from "~/domain/language";
import { lookUpIn, type Translate } from "~/domain/messages";
import { isWebAddress } from "~/domain/social";
import { keyOf } from "~/v5/venue-file/keys";
import { pickText, type Text } from "~/v5/venue-file/values";
import { type VenueFile, venueFile } from "~/v5/venue-file/venue";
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

const STYLE = `body{margin:0;font:16px/1.3 system-ui,sans-serif;color:#000;background:#fff;text-align:center}
section{display:inline-block;box-sizing:border-box;width:90mm;padding:6mm;border:1px dashed #999;vertical-align:top;break-inside:avoid}
h2,p{margin:0 0 1mm}h2{font-size:28px}svg{display:block;width:56mm;margin:auto}small{font-size:9px;overflow-wrap:anywhere}@page{margin:8mm}`;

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
      const cards = await cardsOf(venue, site);
      const file = flags.out ?? `${business}-codes.html`;
      await writeFile(
        file,
        `<!DOCTYPE html>\n<html lang="${venue.languages[0]}"><meta charset="utf-8"><title>${escaped(business)}</title><style>${STYLE}</style>\n${cards.join("\n")}\n`,
      );
      console.log(
        `Wrote ${counted(cards.length, "code")} to ${file}. Open it in a browser, and print it.`,
      );
      if (/^http:\/\/(127\.|localhost)/.test(site))
        console.log(
          `They lead to ${site}, which a phone cannot reach. Use --site or --remote for the real ones.`,
        );
    }),
});

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

async function wordingIn(language: Language): Promise<Translate> {
  return lookUpIn(
    JSON.parse(await readFile(inPackage("locales", `${language}.json`), "utf8")),
    language,
  );
}

async function cardsOf(
  { name, branches, selling, languages }: VenueFile,
  site: string,
): Promise<string[]> {
  const [first] = languages;
  const word = (text: Text): string => pickText(text, [], first).text;
  const wordings = await Promise.all(languages.slice(0, 3).map(wordingIn));
  const line = (tag: string, text: string): string =>
    `<${tag} dir="auto">${escaped(text)}</${tag}>`;
  return branches.flatMap((branch) => {
    const hasDineIn = selling.dinein && (branch.types?.includes("dinein") ?? true);
    const place = [...new Set([word(name), word(branch.name)])].join(" · ");
    return (hasDineIn && branch.tables.length > 0 ? branch.tables : [undefined]).map((table) => {
      const address = `${site}/${branch.id}${table ? `?${new URLSearchParams({ table: keyOf(table, first) })}` : ""}`;
      const title = table && wordings[0]?.("plan.table", { name: word(table.name) });
      const parts = [
        line("p", place),
        title ? line("h2", title) : "",
        renderSVG(address, { ecc: "Q", border: 4 }),
        ...wordings.map((t) => line("p", t("qr.scan"))),
        line("small", address),
      ];
      return `<section>${parts.join("")}</section>`;
    });
  });
}
