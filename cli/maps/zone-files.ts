import { z } from "zod";
import { LANGUAGES, type Language } from "~/domain/language";
import { LIMITS } from "~/domain/limits";
import { type Position, polygonsOf, type Shape } from "~/domain/shape";
import { withoutMarkup } from "~/importing/sheets/shop-text";
import { shape, TOO_MANY_POINTS } from "~/v5/contract/shape";
import { isRecord, keyIn, textFrom, textOf } from "~/v5/venue-file/source";
import type { Text } from "~/v5/venue-file/values";
import { counted } from "../terminal";
import { UserError } from "../user-error";
import { Report } from "../venues/report";
import { readMapEntries } from "./map-document";
import type { MapSetting } from "./map-setting";

/** By their names in lower case. */
export type Properties = Readonly<Record<string, string>>;

export interface MapFeature {
  readonly name: Text;
  readonly properties: Properties;
  /** Those of the other features that were joined to this one. */
  readonly joinedProperties: Properties[];
  readonly layer: string;
  readonly shape: Shape;
}

const feature = z.object({
  properties: z.record(z.string(), z.unknown()).nullish(),
  geometry: z.unknown(),
});

/** The features of a map file. Those with one name become one shape. */
export async function readMapFile(
  file: string,
  firstLanguage: Language,
  nameFrom?: MapSetting["name_from"],
  report = new Report(),
): Promise<MapFeature[]> {
  const entries = await readMapEntries(file, report);
  const features = new Map<string, MapFeature>();
  if (entries.length > LIMITS.mapFeatures)
    throw new UserError(`${file} has more than ${counted(LIMITS.mapFeatures, "feature")}`);
  const problems = entries.flatMap(({ entry, layer }, index) => {
    const { properties: written, geometry } = (isRecord(entry) &&
      entry.type === "Feature" &&
      feature.safeParse(entry).data) || { geometry: entry };
    const properties = propertiesOf(written ?? {});
    const name = nameIn(properties, nameFrom, firstLanguage);
    const title = name && keyIn({ name }, firstLanguage);
    const drawn = flattened(geometry);
    const { data, error } = shape.safeParse(drawn);
    const isLine = isRecord(drawn) && drawn.type === "LineString";
    const problem = isLine
      ? "This is an open line. Draw an area, or delete it"
      : error?.issues[0]?.message;
    if (error) return `${file}, feature ${index + 1}${title && ` (${title})`}: ${problem}`;
    const key = JSON.stringify(name ? [title, properties.zone, properties.parent] : index);
    const twin = features.get(key);
    const polygons = [...polygonsOf(twin?.shape), ...polygonsOf(data)];
    if (pointsIn(polygons) > LIMITS.shapePoints)
      throw new UserError(`${file}, the features named ${title}: ${TOO_MANY_POINTS}`);
    const joinedProperties = twin?.joinedProperties ?? [];
    if (twin && polygons.length > 0) {
      joinedProperties.push(properties);
      features.set(key, { ...twin, shape: { type: "MultiPolygon", coordinates: polygons } });
    } else {
      if (twin) joinedProperties.push(twin.properties);
      features.set(key, { name, properties, joinedProperties, layer, shape: data });
    }
    return [];
  });
  if (problems.length > 0 || features.size === 0)
    throw new UserError(problems.join("\n") || `${file} has no shapes`);
  return [...features.values()];
}

function pointsIn(polygons: readonly Position[][][]): number {
  let points = 0;
  for (const rings of polygons) for (const ring of rings) points += ring.length;
  return points;
}

function propertiesOf(written: Record<string, unknown>): Properties {
  const entries = Object.entries(written).map(([name, value]) => {
    // A KML description in CDATA comes wrapped.
    const text = textOf((isRecord(value) && value["@type"] === "html" ? value.value : value) ?? "");
    return [
      name.trim().toLowerCase(),
      /^description/i.test(name) ? withoutMarkup(text) : text.trim(),
    ];
  });
  return Object.fromEntries(entries.filter(([, text]) => text));
}

function nameIn(
  properties: Properties,
  nameFrom: MapSetting["name_from"],
  firstLanguage: Language,
): Text {
  if (typeof nameFrom !== "object")
    return wordsIn(properties, nameFrom?.toLowerCase() ?? "name", firstLanguage) ?? "";
  const wordings = Object.entries(nameFrom).map(([language, property]) => [
    language,
    own(properties, property.toLowerCase()),
  ]);
  return textFrom(Object.fromEntries(wordings.filter(([, text]) => text)), firstLanguage);
}

function own(properties: Properties, name: string): string | undefined {
  return Object.hasOwn(properties, name) ? properties[name] : undefined;
}

/** A map's drawing tools give several polygons as a collection, and a closed line where an outline was meant. */
function flattened(geometry: unknown): unknown {
  if (!isRecord(geometry)) return geometry;
  const { type, coordinates, geometries } = geometry;
  if (
    type === "LineString" &&
    Array.isArray(coordinates) &&
    textOf(coordinates[0]) === textOf(coordinates.at(-1))
  )
    return { type: "Polygon", coordinates: [coordinates] };
  if (!Array.isArray(geometries)) return geometry;
  const polygons = geometries
    .filter(isRecord)
    .flatMap((part) =>
      part.type === "Polygon"
        ? [part.coordinates]
        : part.type === "MultiPolygon"
          ? part.coordinates
          : [],
    );
  return { type: "MultiPolygon", coordinates: polygons };
}

/** From `name` and its translations, such as `name_ar`. */
export function wordsIn(
  properties: Properties,
  name: string,
  firstLanguage: Language,
): Text | undefined {
  const entries = [
    [firstLanguage, own(properties, name)],
    ...LANGUAGES.map((language) => [
      language,
      properties[`${name}_${language}`] ?? properties[`${name}:${language}`],
    ]),
  ];
  const given = entries.filter(([, text]) => text !== undefined);
  return given.length > 0 ? textFrom(Object.fromEntries(given), firstLanguage) : undefined;
}
