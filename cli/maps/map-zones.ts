import type { Language } from "~/domain/language";
import { identityOf } from "~/importing/sheets/dishes";
import { type Entry, keyIn, textFrom, wordingsOf } from "~/v5/venue-file/source";
import { decimal, type Text } from "~/v5/venue-file/values";
import { UserError } from "../user-error";
import type { Report } from "../venues/report";
import { type FeeReader, type FeeReading, isFeeLabel } from "./fee-reader";
import type { MapSetting } from "./map-setting";
import { type MapFeature, type Properties, wordsIn } from "./zone-files";

export interface MapContext {
  readonly language: Language;
  readonly currency: string;
  readonly feeReader: () => FeeReader;
  readonly report: Report;
}

interface Zone {
  readonly name: Text;
  readonly features: MapFeature[];
}

const OTHER_TERMS = ["min_order", "free_over", "time", "color"];

export function areaOf({ name, properties, shape }: MapFeature, language: Language): Entry {
  const parent = wordsIn(properties, "parent", language);
  return { name, ...(parent && { parent }), shape };
}

/** Features that name one `zone` share it. Any other is a zone of its own. */
export function zonesOf(
  features: readonly MapFeature[],
  setting: MapSetting,
  context: MapContext,
): Entry[] {
  const { language, report } = context;
  const zones = new Map<string, Zone>();
  for (const feature of features) {
    const name = wordsIn(feature.properties, "zone", language) ?? feature.name;
    const key = keyIn({ name }, language);
    const zone = zones.get(key) ?? { name, features: [] };
    zone.features.push(feature);
    zones.set(key, zone);
  }
  const shown = namesWithoutFees(
    [...features, ...zones.values()].map(({ name }) => name),
    context,
  );
  const unused = new Set(Object.keys(setting.fees));
  const withoutFee: string[] = [];
  const entries = [...zones].map(([key, zone]) => {
    const names = [zone, ...zone.features].flatMap(({ name }) => [name, shown(name)]);
    const spellings = names
      .flatMap((name) => Object.values(wordingsOf(name, language)))
      .map(identityOf);
    const named = Object.entries(setting.fees).filter(([name]) =>
      spellings.includes(identityOf(name)),
    );
    for (const [name] of named) unused.delete(name);
    if (new Set(named.map(([, fee]) => fee)).size > 1)
      throw new UserError(`The areas of zone "${key}" give it more than one fee`);
    const fee = named[0]?.[1] ?? feeOf(key, zone, setting, context);
    if (fee === undefined) withoutFee.push(key);
    return {
      name: shown(zone.name),
      fee,
      ...otherTermsOf(key, zone, report),
      areas: zone.features.map((feature) =>
        areaOf({ ...feature, name: shown(feature.name) }, language),
      ),
    };
  });
  if (withoutFee.length > 0) report.error(noFeeMessage(withoutFee, setting, context));
  for (const name of unused)
    report.error(`${setting.file} has no zone or shape called "${name}", which is under fees`);
  return entries;
}

/** Names that differ only by their fees stay whole, so that customers can tell them apart. */
function namesWithoutFees(
  names: readonly Text[],
  { language, feeReader }: MapContext,
): (name: Text) => Text {
  const key = (name: Text): string => keyIn({ name }, language);
  const shortened = (name: Text): Text => {
    const wordings = Object.entries(wordingsOf(name, language));
    return textFrom(
      Object.fromEntries(wordings.map(([code, text]) => [code, feeReader().withoutFee(text)])),
      language,
    );
  };
  const origins = new Map<string, Set<string>>();
  for (const name of names) {
    const short = key(shortened(name));
    origins.set(short, (origins.get(short) ?? new Set<string>()).add(key(name)));
  }
  return (name) => (origins.get(key(shortened(name)))?.size === 1 ? shortened(name) : name);
}

const MOST_ZONES_LISTED = 10;

function noFeeMessage(
  zones: readonly string[],
  { file }: MapSetting,
  { currency }: MapContext,
): string {
  const [example] = zones;
  const listed = zones
    .slice(0, MOST_ZONES_LISTED)
    .map((zone) => `"${zone}"`)
    .join(", ");
  const more =
    zones.length > MOST_ZONES_LISTED ? ` and ${zones.length - MOST_ZONES_LISTED} more` : "";
  return `${file}: ${listed}${more} ${zones.length > 1 ? "have" : "has"} no fee. Write one in each shape's name, as in "${example} - 2 ${currency}" or "${example} - free". Or give zones with no fee one in the venue file, where 0 is free: zones: { file: ${file}, fee: 0 }`;
}

/** Nothing, if neither the map nor the owner gives one. A fee that is unclear is reported as an error. */
function feeOf(
  key: string,
  { name, features }: Zone,
  { file, fee: fallback }: MapSetting,
  context: MapContext,
): string | number | undefined {
  const { report, currency } = context;
  const { fees, doubts, others } = statedFee(features, context, name);
  for (const other of others)
    report.remark("Not taken from the map, since it is no delivery fee", `${key}: ${other}`);
  const settle = `Say which with zones: { file: ${file}, fees: { ${JSON.stringify(key)}: 1 } }`;
  const [fee = fallback, another] = fees;
  if (another !== undefined)
    report.error(`${file}: zone "${key}" has more than one fee: ${fees.join(" and ")}. ${settle}`);
  else if (doubts.length > 0)
    report.error(
      `${file}: zone "${key}" has no clear fee in ${currency}, since it says "${doubts.join('" and "')}". ${settle}`,
    );
  else if (fee !== undefined)
    report.remark(
      fees.length > 0
        ? "Delivery fees that were read from the map"
        : "Zones for which the map gives no fee, and which take the one in the venue file",
      `${key}: ${Number(fee) === 0 ? "free" : `${fee} ${currency}`}`,
    );
  // The import is refused already, so an unclear fee need not count as a missing one too.
  return doubts.length > 0 ? 0 : fee;
}

/** A property for the fee comes before the shapes' own words, and those come before their layer's name. */
export function statedFee(
  features: readonly MapFeature[],
  { language, feeReader, report }: MapContext,
  zoneName?: Text,
): FeeReading {
  const reader = feeReader();
  const inProperties = merged(
    features.flatMap(({ properties }) =>
      Object.entries(properties)
        .filter(([property]) => isFeeLabel(property))
        .map(([property, value]) => feeInProperty(property, value, reader)),
    ),
  );
  const names = [zoneName, ...features.map(({ name }) => name)].flatMap((name) =>
    Object.values(wordingsOf(name, language)),
  );
  const descriptions = features.flatMap(({ properties, joinedProperties }) =>
    [properties, ...joinedProperties].flatMap((each) =>
      Object.values(wordingsOf(wordsIn(each, "description", language), language)),
    ),
  );
  const inNames = merged(names.map((name) => reader.read(name, "name")));
  if (saysAnything(inProperties)) {
    if (merged([inProperties, inNames]).fees.length > inProperties.fees.length)
      report.remark(
        "The fee in these names is not used, since their shapes have a property for it",
        names[0],
      );
    return inProperties;
  }
  const inWords = merged([
    inNames,
    ...descriptions.map((text) => reader.read(text, "description")),
  ]);
  if (saysAnything(inWords)) return inWords;
  return merged([inWords, ...features.map(({ layer }) => reader.read(layer, "name"))]);
}

function feeInProperty(property: string, value: string, reader: FeeReader): FeeReading {
  const { success, data } = decimal.safeParse(value);
  if (success) return { fees: [String(data)], doubts: [], others: [] };
  const reading = reader.read(`fee: ${value}`, "description");
  return saysAnything(reading) ? reading : { ...reading, doubts: [`${property}: ${value}`] };
}

function saysAnything({ fees, doubts }: FeeReading): boolean {
  return fees.length + doubts.length > 0;
}

function merged(readings: readonly FeeReading[]): FeeReading {
  const all = (part: keyof FeeReading): string[] => [
    ...new Set(readings.flatMap((each) => each[part])),
  ];
  const fees = [...new Map(all("fees").map((fee) => [Number(fee), fee])).values()];
  return { fees, doubts: all("doubts"), others: all("others") };
}

function otherTermsOf(key: string, { features }: Zone, report: Report): Properties {
  const terms: Record<string, string> = {};
  for (const { properties, joinedProperties } of features) {
    for (const term of OTHER_TERMS) {
      const value = properties[term];
      if (value === undefined) continue;
      if ((terms[term] ?? value) !== value)
        throw new UserError(`The areas of zone "${key}" give it more than one ${term}`);
      terms[term] = value;
    }
    for (const unused of joinedProperties.flatMap((other) => termsNotIn(properties, other)))
      report.remark(
        "Shapes with one name were joined, and these terms of theirs are not used",
        `${key}: ${unused}`,
      );
  }
  return terms;
}

function termsNotIn(used: Properties, other: Properties): string[] {
  return ["fee", ...OTHER_TERMS]
    .filter((term) => other[term] !== undefined && other[term] !== used[term])
    .map((term) => `${term} ${other[term]}`);
}
