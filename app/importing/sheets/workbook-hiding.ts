import { parse } from "node-html-parser";

interface Hiding {
  readonly isHidden: boolean;
  readonly hiddenRows: ReadonlySet<number>;
}

/** What is hidden in each tab, by the tab's name. The workbook reader does not say. */
export function hidingIn(parts: ReadonlyMap<string, Uint8Array>): Map<string, Hiding> {
  const tagsIn = (part: string, name: string): string[] =>
    new TextDecoder()
      .decode(parts.get(part))
      .match(new RegExp(`<(?:\\w+:)?${name}(?=[\\s/>])[^<>]*>`, "g")) ?? [];
  const rowsByPart = new Map(
    [...parts.keys()].map((part) => [part, hiddenAmong(tagsIn(part, "row"))]),
  );
  const partsById = new Map(
    tagsIn("xl/_rels/workbook.xml.rels", "Relationship")
      .map(attributesOf)
      .map(({ Id, Target = "" }) => [
        Id,
        Target.startsWith("/") ? Target.slice(1) : `xl/${Target}`,
      ]),
  );
  return new Map(
    tagsIn("xl/workbook.xml", "sheet").map((tag) => {
      const { name = "", state = "", ...others } = attributesOf(tag);
      const [, id] = Object.entries(others).find(([key]) => key.endsWith(":id")) ?? [];
      const hiddenRows = rowsByPart.get(partsById.get(id) ?? "") ?? new Set<number>();
      return [name, { isHidden: /hidden/i.test(state), hiddenRows }];
    }),
  );
}

function attributesOf(tag: string): Record<string, string> {
  return parse(tag).firstElementChild?.attributes ?? {};
}

function hiddenAmong(rowTags: readonly string[]): Set<number> {
  const hidden = new Set<number>();
  let number = 0;
  for (const tag of rowTags) {
    number = Number(/\sr\s*=\s*["'](\d+)/.exec(tag)?.[1] ?? number + 1);
    if (/\shidden\s*=\s*["'](1|true)/.test(tag)) hidden.add(number);
  }
  return hidden;
}
