import { z } from "zod";
import { LANGUAGES } from "~/domain/language";
import { decimal } from "~/v5/venue-file/values";

const property = z.string().trim().min(1);

/** A map file as `areas` or `shape` names it, where its name alone is not enough. */
export const shapesSetting = z.strictObject({
  file: z.string("Expected the name of a map file"),
  name_from: z
    .union(
      [property, z.partialRecord(z.enum(LANGUAGES), property)],
      "Expected a property, or one for each language",
    )
    .optional()
    .describe("The property that holds each shape's name, or one for each language"),
});

export const zonesSetting = shapesSetting.extend({
  fee: decimal.optional().describe("The fee of each zone for which the map gives none. 0 is free"),
  fees: z
    .record(z.string(), decimal)
    .default({})
    .describe("Fees by the name of a zone or a shape, whatever the map says"),
});

export type MapSetting = z.output<typeof zonesSetting>;
