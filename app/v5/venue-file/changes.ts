import { couponKey } from "~/domain/pricing/coupon";
import type { Change, ChangeKind } from "../contract/publishing";
import { type Keyed, keyOf } from "./keys";
import { isRecord } from "./source";
import { type Text, writtenText } from "./values";
import type { VenueFile } from "./venue";
import { categoriesIn } from "./walk";

/** A venue file with its defaults filled in, and the stored name of each picture that it mentions. */
export interface Version {
  readonly file: VenueFile;
  storedName(picture: string): string | undefined;
}

type Settings = Record<string, unknown>;
type Entries = ReadonlyMap<string, Settings>;

const PICTURES = ["picture", "logo", "cover"];
const TEXTS = ["name", "description", "address"];
const LONGEST_VALUE = 60;

/** Each thing that differs for a customer: pictures count by their content, and entries by their keys. */
export function changesBetween(before: Version | undefined, after: Version): Change[] {
  const [old, now] = [before && entriesOf(before), entriesOf(after)];
  const [language] = after.file.languages;
  return (Object.keys(now) as ChangeKind[]).flatMap((kind) => {
    const [was, is] = [old?.[kind] ?? new Map<string, Settings>(), now[kind]];
    const change = (action: Change["action"], key: string, entry?: Settings): Change => ({
      action,
      kind,
      key,
      name: writtenText(entry?.name as Text | undefined, [], language).text || key,
      settings: [],
    });
    const sharedKeys = (one: Entries, other: Entries): string =>
      JSON.stringify([...one.keys()].filter((key) => other.has(key)));
    return [
      ...[...is].flatMap(([key, entry]) => {
        const earlier = was.get(key);
        if (!earlier) return { ...change("added", key, entry), settings: figuresOf(entry) };
        const settings = differences(earlier, entry);
        return settings.length > 0 ? { ...change("changed", key, entry), settings } : [];
      }),
      ...[...was].flatMap(([key, entry]) => (is.has(key) ? [] : change("removed", key, entry))),
      ...(sharedKeys(was, is) === sharedKeys(is, was) ? [] : [change("reordered", "")]),
    ];
  });
}

function entriesOf({ file, storedName }: Version): Record<ChangeKind, Entries> {
  const byContent = (name: string, value: unknown): unknown =>
    PICTURES.includes(name) && typeof value === "string" ? storedName(value) : value;
  const venue: VenueFile = JSON.parse(JSON.stringify(file, byContent));
  const key = (entry: Keyed): string => keyOf(entry, venue.languages[0]);
  const categories = categoriesIn(venue).map(([category]) => category);
  const { menu, version, branches, modifiers, coupons, discounts, banners, ...settings } = venue;
  return {
    venue: new Map([[venue.id, settings]]),
    branch: keyed(branches.map(({ zones, ...branch }) => [branch.id, branch])),
    zone: keyed(branches.flatMap(({ id, zones }) => zones.map((z) => [`${id}/${key(z)}`, z]))),
    category: keyed(
      categories.map(({ items, ...category }) => [
        key(category),
        { ...category, subcategories: undefined },
      ]),
    ),
    item: keyed(
      categories.flatMap((category) =>
        category.items.map((item) => [key(item), { ...item, category: key(category) }]),
      ),
    ),
    options: keyed(Object.entries(modifiers)),
    coupon: keyed(
      coupons.map((coupon) => [couponKey(coupon.code), { ...coupon, name: coupon.code }]),
    ),
    discount: keyed(discounts.map((each) => [each.item ?? each.category ?? "", each])),
    banner: keyed(banners.map((banner) => [key(banner), banner])),
  };
}

/** Several discounts may be for one thing, so a key that is taken gets a number. */
function keyed(entries: readonly (readonly [key: string, entry: object])[]): Entries {
  const byKey = new Map<string, Settings>();
  for (const [wanted, entry] of entries) {
    let key = wanted;
    for (let count = 2; byKey.has(key); count++) key = `${wanted} #${count}`;
    byKey.set(key, { ...entry, key: undefined });
  }
  return byKey;
}

function differences(before: Settings, after: Settings): Change["settings"] {
  return Object.keys({ ...before, ...after })
    .filter((name) => canonical(before[name]) !== canonical(after[name]))
    .map((name) => {
      const [from, to] = [brief(name, before[name]), brief(name, after[name])];
      return from === undefined || to === undefined || from === to ? { name } : { name, from, to };
    });
}

/** What a new entry costs or takes off, which is what someone who checks it looks for. */
function figuresOf({ price, sizes, fee, percent, amount }: Settings): Change["settings"] {
  return differences({}, { price, sizes, fee, percent, amount }).filter(({ to }) => to);
}

/** The order of a text's languages makes no difference. */
function canonical(value: unknown): string | undefined {
  return JSON.stringify(value, (_, each: unknown) =>
    isRecord(each)
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
      : each,
  );
}

/** Nothing, for a value that a line cannot show. */
function brief(name: string, value: unknown): string | undefined {
  if (PICTURES.includes(name)) return undefined;
  const text = wordsFor(name, value ?? "");
  return text !== undefined && text.length <= LONGEST_VALUE ? text : undefined;
}

function wordsFor(name: string, value: unknown): string | undefined {
  if (typeof value !== "object") return String(value);
  if (!Array.isArray(value))
    return TEXTS.includes(name) ? Object.values(value ?? {}).join(" / ") : undefined;
  if (value.every((each) => typeof each === "string")) return value.join(", ");
  const priced = value.filter(isRecord).filter((each) => each.name && !isRecord(each.price));
  return ["sizes", "options"].includes(name) && priced.length === value.length
    ? priced
        .map((each) => `${writtenText(each.name as Text, [], "en").text} ${each.price}`)
        .join(", ")
    : undefined;
}

/** Those of `edits` that `later` would undo, or make otherwise. */
export function overwrittenBy(later: readonly Change[], edits: readonly Change[]): Change[] {
  const idOf = ({ action, kind, key }: Change): string =>
    `${kind} ${action === "reordered"} ${key}`;
  const byId = new Map(later.map((change) => [idOf(change), change]));
  return edits.flatMap((edit) => {
    const over = byId.get(idOf(edit));
    if (!over) return [];
    if (edit.action !== "changed" || over.action !== "changed") return edit;
    const settings = edit.settings.filter(({ name }) =>
      over.settings.some((each) => each.name === name),
    );
    return settings.length > 0 ? { ...edit, settings } : [];
  });
}
