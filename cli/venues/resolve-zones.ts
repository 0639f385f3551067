import { parse } from "node:path";
import { DEFAULT_LANGUAGE, type Language, matchLanguage } from "~/domain/language";
import { LIMITS, MEGABYTE } from "~/domain/limits";
import type { Shape } from "~/domain/shape";
import { identityOf } from "~/importing/sheets/dishes";
import { type Entry, isRecord, keyIn, textOf, wordingsOf } from "~/v5/venue-file/source";
import type { Text } from "~/v5/venue-file/values";
import { UserError } from "../user-error";
import type { Report } from "./report";
import { type MapFeature, type Properties, readMapFile, wordsIn } from "./zone-files";

const ZONE_TERMS = ["fee", "min_order", "free_over", "time", "color"];

/** Replaces each file name among a branch's zones, areas and shapes with what that file holds. */
export async function resolveZones(
  source: Record<string, unknown>,
  inFolder: (name: string) => Promise<string>,
  report: Report,
): Promise<void> {
  const [first] = [source.languages].flat();
  const language = matchLanguage(textOf(first)) ?? DEFAULT_LANGUAGE;
  const read = new Map<string, MapFeature[]>();
  const featuresOf = async (name: string): Promise<MapFeature[]> => {
    const features = read.get(name) ?? (await readMapFile(await inFolder(name), language));
    read.set(name, features);
    return features;
  };
  let copiedBytes = 0;
  /** If its file cannot be used, `standIn` lets the rest of the venue be checked. */
  const resolve = async (
    owner: Record<string, unknown>,
    setting: string,
    standIn: unknown,
    use: (features: MapFeature[], file: string) => unknown,
  ): Promise<void> => {
    const file = owner[setting];
    if (typeof file !== "string") return;
    try {
      owner[setting] = use(await featuresOf(file), file);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      for (const line of error.message.split("\n")) report.error(line);
      owner[setting] = standIn;
    }
    // A map is copied into each place that names it.
    copiedBytes += JSON.stringify(owner[setting] ?? "").length;
    if (copiedBytes > LIMITS.importBytes)
      throw new UserError(
        `With ${file}, the venue's shapes come to more than ${LIMITS.importBytes / MEGABYTE} MB`,
      );
  };
  const areasOf = (features: readonly MapFeature[], file: string): Entry[] =>
    features.map(({ name, properties, shape }) => {
      if (!name && features.length > 1)
        throw new UserError(`${file}: each shape needs a name, which customers choose it by`);
      const parent = wordsIn(properties, "parent", language);
      return { name: name || parse(file).name, ...(parent && { parent }), shape };
    });

  for (const branch of records(source.branches)) {
    await resolve(branch, "zones", [{ name: "?", areas: ["?"] }], (features, file) =>
      zonesOf(features, areasOf(features, file), language, report),
    );
    for (const zone of records(branch.zones)) {
      await resolve(zone, "areas", ["?"], areasOf);
      for (const area of records(zone.areas))
        await resolve(area, "shape", undefined, (features, file) =>
          shapeNamed(area as Entry, features, file, language),
        );
    }
  }
}

function records(value: unknown): Record<string, unknown>[] {
  return Array.isArray(value) ? value.filter(isRecord) : [];
}

/** Features that name one `zone` share it. Any other is a zone of its own. */
function zonesOf(
  features: readonly MapFeature[],
  areas: readonly Entry[],
  language: Language,
  report: Report,
): Entry[] {
  const zones = new Map<string, Entry & { areas: Entry[] }>();

  for (const [index, area] of areas.entries()) {
    const { properties = {}, joinedProperties = [] } = features[index] ?? {};
    const name = wordsIn(properties, "zone", language) ?? area.name;
    const key = keyIn({ name }, language);
    const zone = zones.get(key) ?? { name, areas: [] };
    for (const term of ZONE_TERMS.filter((each) => properties[each] !== undefined)) {
      if ((zone[term] ?? properties[term]) !== properties[term])
        throw new UserError(`The areas of zone "${key}" give it more than one ${term}`);
      zone[term] = properties[term];
    }
    for (const unused of joinedProperties.flatMap((other) => termsNotIn(properties, other)))
      report.remark(
        "Shapes with one name were joined, and these terms of theirs are not used",
        `${key}: ${unused}`,
      );
    zone.areas.push(area);
    zones.set(key, zone);
  }

  return [...zones.values()];
}

function termsNotIn(used: Properties, other: Properties): string[] {
  return ZONE_TERMS.filter((term) => other[term] !== undefined && other[term] !== used[term]).map(
    (term) => `${term} ${other[term]}`,
  );
}

function shapeNamed(
  { name }: Entry,
  features: readonly MapFeature[],
  file: string,
  language: Language,
): Shape {
  const namesOf = (text: Text): string[] =>
    Object.values(wordingsOf(text, language)).map(identityOf);
  const found =
    features.length === 1
      ? features[0]
      : features.find((each) =>
          namesOf(each.name).some((spelling) => namesOf(name).includes(spelling)),
        );
  if (!found) throw new UserError(`${file} has no shape called "${keyIn({ name }, language)}"`);
  return found.shape;
}
