import type { VenueFile } from "~/v5/venue-file/venue";
import type { TableCode } from "./table-codes";

const STYLE = `body{margin:0;font:16px/1.3 system-ui,sans-serif;color:#000;background:#fff;text-align:center}
section{display:inline-block;box-sizing:border-box;width:90mm;padding:6mm;border:1px dashed #999;vertical-align:top;break-inside:avoid}
h2,p{margin:0 0 1mm}h2{font-size:28px}svg{display:block;width:56mm;margin:auto}small{font-size:9px;overflow-wrap:anywhere}@page{margin:8mm}`;

/** A whole HTML document, of cards to print and cut out. */
export function codesPage({ id, languages }: VenueFile, codes: readonly TableCode[]): string {
  return `<!DOCTYPE html>\n<html lang="${languages[0]}"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escaped(id)}</title><style>${STYLE}</style>\n${codes.map(cardOf).join("\n")}\n`;
}

function cardOf({ place, label, svg, captions, address }: TableCode): string {
  const line = (tag: string, text: string): string =>
    `<${tag} dir="auto">${escaped(text)}</${tag}>`;
  const parts = [
    line("p", place),
    label ? line("h2", label) : "",
    svg,
    ...captions.map((caption) => line("p", caption)),
    line("small", address),
  ];
  return `<section>${parts.join("")}</section>`;
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
