import { isDeepStrictEqual } from "node:util";
import { DEFAULT_LANGUAGE } from "~/domain/language";
import { type Keyed, keyOf } from "~/v5/venue-file/keys";
import type { Source } from "~/v5/venue-file/source";
import { type VenueFile, venueFile } from "~/v5/venue-file/venue";
import { categoriesIn } from "~/v5/venue-file/walk";
import { oneLine } from "../terminal";
import type { Draft } from "./draft";

type Described = Map<string, Record<string, unknown>>;

const PICTURE_SETTINGS = ["picture", "logo", "cover"];

/** A venue as its customers would meet it: defaults filled in, pictures by their content, and entries by their keys. */
function described(
  source: Source,
  storedName: (picture: string) => string | undefined,
): Record<"settings" | "branch" | "category" | "item", Described> {
  const byContent = (name: string, value: unknown): unknown =>
    PICTURE_SETTINGS.includes(name) && typeof value === "string" ? storedName(value) : value;
  const venue: VenueFile = JSON.parse(JSON.stringify(venueFile.parse(source), byContent));
  const key = (entry: Keyed): string => keyOf(entry, venue.languages[0]);
  const categories = categoriesIn(venue).map(([category]) => category);
  const { menu: _menu, version: _version, branches, ...settings } = venue;
  return {
    settings: new Map([["", settings]]),
    branch: new Map(branches.map((branch) => [branch.id, { ...branch }])),
    category: new Map(
      categories.map(({ items: _items, ...category }) => [
        key(category),
        { ...category, subcategories: undefined },
      ]),
    ),
    item: new Map(
      categories.flatMap((category) =>
        category.items.map((item) => [key(item), { ...item, category: key(category) }]),
      ),
    ),
  };
}

function brief(value: unknown): string | undefined {
  const text = typeof value === "object" ? JSON.stringify(value) : String(value ?? "nothing");
  return text.length <= 40 ? text : undefined;
}

function differences(before: Record<string, unknown>, after: Record<string, unknown>): string[] {
  return Object.keys({ ...before, ...after })
    .filter((name) => !isDeepStrictEqual(before[name], after[name]))
    .map((name) => {
      const [from, to] = [before, after].map((entry) =>
        name === "sizes" ? sizesOf(entry.sizes) : brief(entry[name]),
      );
      return from && to && from !== to && !PICTURE_SETTINGS.includes(name)
        ? `${name} ${from} → ${to}`
        : name;
    });
}

function sizesOf(sizes: unknown): string {
  return Array.isArray(sizes)
    ? `[${sizes.map((size: Keyed & { price: number }) => `${keyOf(size, DEFAULT_LANGUAGE)} ${size.price}`).join(", ")}]`
    : "nothing";
}

/** One line for each thing that publishing the draft would add (+), change (~) or remove (-). */
export function changesOf({ source, pictures, published }: Draft): string[] {
  const after = described(source, (name) => pictures.get(name)?.stored);
  const before = published && described(published.venue, (name) => published.pictures[name]);
  const settings = before
    ? differences(before.settings.get("") ?? {}, after.settings.get("") ?? {}).map(
        (change) => `~ ${change}`,
      )
    : [`+ venue ${source.id}`];
  const entries = (["branch", "category", "item"] as const).flatMap((kind) => {
    const old = before?.[kind] ?? (new Map() as Described);
    const lines = [...after[kind]].flatMap(([key, entry]) => {
      const was = old.get(key);
      if (!was) return `+ ${kind} ${key}`;
      const changed = differences(was, entry);
      return changed.length > 0 ? `~ ${kind} ${key}: ${changed.join(", ")}` : [];
    });
    const orderIn = (one: Described, other: Described): string[] =>
      [...one.keys()].filter((key) => other.has(key));
    const isReordered = !isDeepStrictEqual(orderIn(old, after[kind]), orderIn(after[kind], old));
    return [
      ...lines,
      ...[...old.keys()].filter((key) => !after[kind].has(key)).map((key) => `- ${kind} ${key}`),
      ...(isReordered ? [`~ ${kind} order`] : []),
    ];
  });
  return [...settings, ...entries].map(oneLine);
}
