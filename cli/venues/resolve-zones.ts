import { parse } from "node:path";
import { DEFAULT_LANGUAGE, type Language, matchLanguage } from "~/domain/language";
import { LIMITS, MEGABYTE } from "~/domain/limits";
import type { Shape } from "~/domain/shape";
import { identityOf } from "~/importing/sheets/dishes";
import { type Entry, isRecord, keyIn, textOf, wordingsOf } from "~/v5/venue-file/source";
import { decimal, type Text } from "~/v5/venue-file/values";
import { localMoney } from "../maps/amounts";
import { FeeReader } from "../maps/fee-reader";
import { type MapSetting, shapesSetting, zonesSetting } from "../maps/map-setting";
import { areaOf, type MapContext, statedFee, zonesOf } from "../maps/map-zones";
import { type MapFeature, readMapFile } from "../maps/zone-files";
import { UserError } from "../user-error";
import type { Report } from "./report";

type Place = "zones" | "areas" | "shape";

/** Replaces each map file among a branch's zones, areas and shapes with what that file holds. */
export async function resolveZones(
  source: Record<string, unknown>,
  inFolder: (name: string) => Promise<string>,
  report: Report,
): Promise<void> {
  const context = contextOf(source, report);
  const { language } = context;
  const read = new Map<string, MapFeature[]>();
  const featuresOf = async ({ file, name_from }: MapSetting): Promise<MapFeature[]> => {
    const key = JSON.stringify([file, name_from]);
    const features =
      read.get(key) ?? (await readMapFile(await inFolder(file), language, name_from, report));
    read.set(key, features);
    return features;
  };
  let copiedBytes = 0;
  /** If its file cannot be used, `standIn` lets the rest of the venue be checked. */
  const resolve = async (
    owner: Record<string, unknown>,
    place: Place,
    standIn: unknown,
    use: (features: MapFeature[], setting: MapSetting) => unknown,
  ): Promise<void> => {
    const value = owner[place];
    const written = typeof value === "string" ? { file: value } : value;
    if (!isRecord(written) || written.file === undefined) return;
    try {
      const setting = settingOf(written, place);
      owner[place] = use(await featuresOf(setting), setting);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      for (const line of error.message.split("\n")) report.error(line);
      owner[place] = standIn;
    }
    // A map is copied into each place that names it.
    copiedBytes += JSON.stringify(owner[place] ?? "").length;
    if (copiedBytes > LIMITS.importBytes)
      throw new UserError(
        `With ${written.file}, the venue's shapes come to more than ${LIMITS.importBytes / MEGABYTE} MB`,
      );
  };

  for (const branch of records(source.branches)) {
    await resolve(branch, "zones", [{ name: "?", areas: ["?"] }], (features, setting) =>
      zonesOf(areasAmong(features, setting, "zones", context), setting, context),
    );
    for (const zone of records(branch.zones)) {
      await resolve(zone, "areas", ["?"], (features, setting) => {
        const areas = areasAmong(features, setting, "areas", context);
        checkFeeOf(zone, areas, setting, context);
        return areas.map((area) => areaOf(area, language));
      });
      for (const area of records(zone.areas))
        await resolve(area, "shape", undefined, (features, setting) =>
          shapeNamed(area as Entry, features, setting, language),
        );
    }
  }
}

function contextOf(source: Record<string, unknown>, report: Report): MapContext {
  const [first] = [source.languages].flat();
  const code = (value: unknown): string => textOf(value).trim().toUpperCase();
  const currency = code(source.currency);
  let reader: FeeReader | undefined;
  return {
    language: matchLanguage(textOf(first)) ?? DEFAULT_LANGUAGE,
    currency,
    // It is slow to make, and most venues have no map file.
    feeReader: () => (reader ??= new FeeReader(localMoney(currency, code(source.country)))),
    report,
  };
}

function records(value: unknown): Record<string, unknown>[] {
  return Array.isArray(value) ? value.filter(isRecord) : [];
}

function settingOf(written: Record<string, unknown>, place: Place): MapSetting {
  const { data, error } = (place === "zones" ? zonesSetting : shapesSetting).safeParse(written);
  if (data) return { fees: {}, ...data };
  throw new UserError(
    error.issues
      .map(
        ({ path, message }) => `${textOf(written.file)}: ${[place, ...path].join(".")}: ${message}`,
      )
      .join("\n"),
  );
}

/** Among outlines, a pin marks something such as the shop, unless it has a zone or a fee as a property. */
function isArea({ shape, properties }: MapFeature): boolean {
  return shape.type !== "Point" || (properties.zone ?? properties.fee) !== undefined;
}

/** Each with a name. A map of pins alone is a list of areas that are chosen by name. */
function areasAmong(
  features: readonly MapFeature[],
  setting: MapSetting,
  place: Place,
  { language, report }: MapContext,
): MapFeature[] {
  const hasOutlines = features.some(({ shape }) => shape.type !== "Point");
  const areas = features.filter((feature) => !hasOutlines || isArea(feature));
  for (const [index, pin] of features.entries())
    if (hasOutlines && !isArea(pin))
      report.remark(
        "Left out of the map, since a pin is not an area",
        keyIn({ name: pin.name }, language) || `feature ${index + 1}`,
      );
  const nameless = areas.find(({ name }) => !name);
  if (nameless && (areas.length > 1 || setting.name_from))
    throw new UserError(
      `${setting.file}: each shape needs a name, which customers choose it by. ${nameAdvice(nameless, setting, place)}`,
    );
  return areas.map((area) => ({ ...area, name: area.name || parse(setting.file).name }));
}

const STYLE_PROPERTY = /^(style|stroke|fill|icon|label-|marker-|visibility$)/;
const MOST_PROPERTIES_LISTED = 30;

function nameAdvice({ properties }: MapFeature, { file }: MapSetting, place: Place): string {
  const found = Object.entries(properties).filter(([name]) => !STYLE_PROPERTY.test(name));
  const [example] = found.find(([, value]) => /^[\p{L}\p{M} '-]+$/u.test(value)) ?? found[0] ?? [];
  if (!example) return "One has no name and no other property, so name it in the map";
  const listed = found
    .slice(0, MOST_PROPERTIES_LISTED)
    .map(([name, value]) => `${name} ("${value.slice(0, 30)}")`);
  return `One without a name has the properties ${listed.join(", ")}. Say which holds the names, as in ${place}: { file: ${file}, name_from: ${example} }`;
}

/** The areas of a zone share its fee, so their own must not be lost in silence. */
function checkFeeOf(
  zone: Record<string, unknown>,
  areas: readonly MapFeature[],
  { file }: MapSetting,
  context: MapContext,
): void {
  const { language, report } = context;
  const title = keyIn(zone as Entry, language);
  const fee = decimal.safeParse(zone.fee).data ?? 0;
  const differing = areas.filter((area) =>
    statedFee([area], context).fees.some((own) => Number(own) !== fee),
  );
  const names = differing.map(({ name }) => keyIn({ name }, language));
  if (zone.fee !== undefined)
    for (const name of names)
      report.remark(
        "These shapes' own fees are not used, since they have their zone's",
        `${title}: ${name}`,
      );
  else if (names.length === 0)
    report.remark("Delivery is free in these zones, since they have no fee", title);
  else
    report.error(
      `${file}: "${names[0]}" has a fee, but its zone "${title}" has none. Give the zone a fee, which may be 0, or take the map's fees with zones: ${file}`,
    );
}

function shapeNamed(
  { name }: Entry,
  features: readonly MapFeature[],
  setting: MapSetting,
  language: Language,
): Shape {
  const namesOf = (text: Text): string[] =>
    Object.values(wordingsOf(text, language)).map(identityOf);
  const [only, another] = features.length === 1 ? features : features.filter(isArea);
  const found =
    features.find((each) =>
      namesOf(each.name).some((spelling) => namesOf(name).includes(spelling)),
    ) ?? (another ? undefined : only);
  if (found) return found.shape;
  const nameless = features.find((each) => !each.name);
  throw new UserError(
    `${setting.file} has no shape called "${keyIn({ name }, language)}"${nameless ? `. ${nameAdvice(nameless, setting, "shape")}` : ""}`,
  );
}
