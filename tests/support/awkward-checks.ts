import { runInNewContext } from "node:vm";
import { fromHtml } from "hast-util-from-html";
import { expect } from "vitest";
import { CUSTOMERS, OWNERS, SHORT } from "./awkward";
import type { Page } from "./visitor";

/** A coupon's code is kept in capitals. */
const SHOWN = [OWNERS.shown, CUSTOMERS.shown, SHORT.shown, SHORT.shown.toUpperCase()];
export const spaced = (text: string) => text.replace(/\s+/g, " ");

/** Each awkward text in `text` is whole and as it should be. Gives their number. */
export function expectIntact(text: string, where: string, asShown = (shown: string) => shown) {
  const found = text.match(/=«[^»]*»?/g) ?? [];
  // A list of places also carries each name in the form in which it is searched.
  for (const each of found.filter((text) => !text.includes("<zqb>")))
    expect.soft(SHOWN.map(asShown), where).toContain(each);
  return found.length;
}

export function stringsIn(value): string[] {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(stringsIn) : [];
}

const nodesIn = (node) => [node, ...((node.content ?? node).children?.flatMap(nodesIn) ?? [])];

/** Reads HTML as a browser does, and gives its texts, attributes and data. */
export function textsOfHtml(html: string, where: string) {
  const elements = nodesIn(fromHtml(html)).filter(({ tagName }) => tagName);
  const strays = elements.filter(
    ({ tagName, properties }) =>
      /zq-/.test(tagName + Object.keys(properties)) || properties.href === "/zq",
  );
  expect.soft(strays, where).toEqual([]);
  return elements.flatMap(({ tagName, properties, children }) => {
    const own = children.filter(({ type }) => type === "text").map(({ value }) => value);
    if (properties.type === "application/ld+json") return stringsIn(JSON.parse(own[0]));
    if (tagName === "style") expect.soft(own.join(), where).not.toContain("zq-");
    if (tagName !== "script") return [...own, ...stringsIn(properties)];
    const [, chunk] = /streamController\.enqueue\((".*")\);$/s.exec(own[0] ?? "") ?? [];
    return chunk ? textsOfData(runInNewContext(chunk), where) : [];
  });
}

/** Remix's data is a line of JSON for each promise. It may hold cards, as HTML. */
function textsOfData(data: string, where: string): string[] {
  return data
    .split("\n")
    .filter(Boolean)
    .flatMap((line) => stringsIn(JSON.parse(line.replace(/^\w+:/, ""))))
    .flatMap((text) => (/^<(li|p)\b/.test(text) ? textsOfHtml(text, where) : text));
}

export function expectTextStaysText({ path, status, headers, html, dom }: Page) {
  expect.soft([200, 422], path).toContain(status);
  expect.soft(JSON.stringify(headers), path).not.toMatch(/zq-(b|on)/i);
  const type = headers["content-type"];
  if (type.includes("html")) {
    const counts = ["#styles", "main", "template[data-scripts] script"];
    expect
      .soft(
        counts.map((each) => dom.querySelectorAll(each).length),
        path,
      )
      .toEqual([1, 1, 1]);
  }
  const read = type.includes("html") ? textsOfHtml : textsOfData;
  return read(html, path).reduce((count, text) => count + expectIntact(text, path), 0);
}
