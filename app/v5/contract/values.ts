import { z } from "zod";
import { plainText } from "~/domain/text";

// Answers are read forgivingly, since real APIs send "1.250" for a number, 0 or 1 for a flag,
// [] for an empty map, null for nothing, and JSON inside a string.

export function asNumber(value: unknown): unknown {
  return typeof value === "string" && value.trim() !== "" ? Number(value) : value;
}

export function asStructure(value: unknown): unknown {
  if (typeof value !== "string") return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

function isNothing(value: unknown): boolean {
  return value === null || value === "" || (Array.isArray(value) && value.length === 0);
}

export const integer = z.preprocess(asNumber, z.int().nonnegative());

export const signedAmount = z.preprocess(asNumber, z.number().min(-1e12).max(1e12));

/** Decimal major units, such as 1.25 for KWD 1.250. Also rates and weights. */
export const amount = z.preprocess(asNumber, z.number().nonnegative().max(1e12));

function asText(value: unknown): unknown {
  if (typeof value === "string") return plainText(value);
  return typeof value === "number" ? String(value) : (value ?? "");
}

export const text = z.preprocess(asText, z.string()).default("");

export const instant = z.iso.datetime({ offset: true });

const FLAGS = new Map<unknown, boolean>([
  [1, true],
  ["1", true],
  ["true", true],
  [0, false],
  ["0", false],
  ["false", false],
]);

export function flag(whenMissing: boolean): z.ZodType<boolean> {
  return z
    .preprocess((value) => FLAGS.get(value) ?? value ?? whenMissing, z.boolean())
    .default(whenMissing);
}

export function optional<Value>(schema: z.ZodType<Value>): z.ZodOptional<z.ZodType<Value | null>> {
  return z.preprocess((value) => (isNothing(value) ? null : value), schema.nullable()).optional();
}

export function list<Entry>(entry: z.ZodType<Entry>): z.ZodType<Entry[]> {
  return z
    .preprocess((value) => (isNothing(value) ? [] : asStructure(value)), z.array(entry))
    .default([]);
}

/** An object that may be missing or empty, in which case its fields take their defaults. */
export function map<Value>(schema: z.ZodType<Value>): z.ZodType<Value> {
  return z
    .preprocess((value) => {
      const structure = asStructure(value);
      return isNothing(structure) ? {} : structure;
    }, schema)
    .prefault({});
}

/** Marks what v5 leaves undefined, and another server must therefore match. */
export function own<Schema extends z.ZodType>(schema: Schema, description?: string): Schema {
  return schema.meta({ "x-sufra": true, ...(description && { description }) });
}
