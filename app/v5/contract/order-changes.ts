import { z } from "zod";
import { DAY_MINUTES } from "~/domain/duration";
import { LIMITS } from "~/domain/limits";
import { REASONS } from "~/domain/reasons";
import { id, limitedText } from "./request-values";
import { instant, own } from "./values";

const minutes = z
  .int()
  .min(1)
  .max(31 * DAY_MINUTES);

const explanation = {
  reason: z.enum(REASONS).optional(),
  reason_note: limitedText(LIMITS.staffNote).optional().describe("The customer reads it as it is"),
};

export const statusRequest = own(
  z.strictObject({
    status: z.int(),
    minutes: minutes
      .optional()
      .describe("In accepting an order for now, promises it this far ahead"),
    ...explanation,
  }),
);

export const delayRequest = own(
  z.strictObject({
    minutes,
    promised_at: instant
      .nullable()
      .describe("As the caller has seen it, so that a repeat does not delay the order again"),
  }),
);

export const amendRequest = own(
  z.strictObject({
    amendments: id.describe(
      "How many the caller has seen. A repeat changes nothing, and any other stale change is refused",
    ),
    remove: z
      .array(z.strictObject({ line: id, quantity: z.int().min(1).max(LIMITS.lineCount) }))
      .max(LIMITS.cartLines)
      .default([]),
    goodwill: z.number().nonnegative().max(1e12).default(0),
    ...explanation,
    dry_run: z.boolean().default(false).describe("Answers with the order as it would be"),
  }),
);

export const undoRequest = own(
  z.strictObject({ status: z.int().describe("The status that is to be taken back") }),
);

export type StatusRequest = z.output<typeof statusRequest>;
export type DelayRequest = z.output<typeof delayRequest>;
export type AmendRequest = z.output<typeof amendRequest>;
