import { z } from "zod";
import { LIMITS } from "~/domain/limits";
import { type Position, polygonsOf, type Shape } from "~/domain/shape";
import { asNumber } from "./values";

const RANGE_HINT = "Expected [longitude, latitude], within 180 and 90 degrees";

function degrees(limit: number): z.ZodType<number> {
  return z.preprocess(
    asNumber,
    z.number(RANGE_HINT).min(-limit, RANGE_HINT).max(limit, RANGE_HINT),
  );
}

/** A height after the two is dropped. */
const position = z.preprocess(
  (value) => (Array.isArray(value) ? value.slice(0, 2) : value),
  z.tuple([degrees(180), degrees(90)], RANGE_HINT),
);

function closed(points: Position[]): Position[] {
  const [first] = points;
  return !first || String(first) === String(points.at(-1)) ? points : [...points, first];
}

const ring = z
  .array(position)
  .overwrite(closed)
  .refine((points) => points.length >= 4, "An outline needs at least three corners");

const polygon = z.array(ring).min(1);

export const TOO_MANY_POINTS = `A shape has at most ${LIMITS.shapePoints} points`;

/** Counts the lists that lie `depth` deep before any is read, since reading far more would take long. */
function withFewPoints<Value>(schema: z.ZodType<Value>, depth: number): z.ZodType<Value> {
  return z.preprocess((value, context) => {
    if (Array.isArray(value) && value.flat(depth).length > LIMITS.shapePoints)
      context.addIssue({ code: "custom", message: TOO_MANY_POINTS, continue: false });
    return value;
  }, schema);
}

export const shape: z.ZodType<Shape> = z
  .discriminatedUnion(
    "type",
    [
      z.object({ type: z.literal("Point"), coordinates: position }),
      z.object({ type: z.literal("Polygon"), coordinates: withFewPoints(polygon, 1) }),
      z.object({
        type: z.literal("MultiPolygon"),
        coordinates: withFewPoints(z.array(polygon).min(1), 2),
      }),
    ],
    "Expected a GeoJSON Point, Polygon or MultiPolygon",
  )
  // Closing an outline adds a point.
  .refine((value) => polygonsOf(value).flat(2).length <= LIMITS.shapePoints, TOO_MANY_POINTS);
