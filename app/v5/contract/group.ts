import { z } from "zod";
import type { Choice } from "~/domain/choice";
import { GROUP_TYPES } from "~/domain/group";
import { LIMITS } from "~/domain/limits";
import { PAYMENT_STATES } from "~/domain/payment";
import { billFields, orderProgress } from "./order";
import { memberFields, memberName } from "./party";
import { id, idempotencyKey, limitedText, requestAmount } from "./request-values";
import { amount, flag, instant, integer, list, optional, own, text } from "./values";

const groupLine = z
  .strictObject({
    item_id: id,
    price_label_id: id,
    quantity: z.number().min(1).max(LIMITS.lineCount).int(),
    modifiers: z
      .array(z.strictObject({ id, quantity: z.number().min(0).max(LIMITS.lineCount).int() }))
      .default([])
      .describe("A default option that is taken off has the quantity 0"),
    comment: limitedText(LIMITS.lineNote).default(""),
  })
  .meta({ id: "GroupLine", "x-sufra": true });

export type GroupLine = z.output<typeof groupLine>;

export function toChoice(line: GroupLine): Choice {
  const { item_id: itemId, price_label_id: labelId, modifiers, comment, quantity } = line;
  return { itemId, labelId, modifiers, note: comment, count: quantity };
}

export function toGroupLine({ itemId, labelId, modifiers, note, count }: Choice): GroupLine {
  return {
    item_id: itemId,
    price_label_id: labelId,
    quantity: count,
    modifiers: [...modifiers],
    comment: note,
  };
}

const ownLines = z.array(groupLine).max(LIMITS.cartLines);

const groupOrder = z.object({
  id: integer,
  ...orderProgress.shape,
  ...billFields,
  payment_state: optional(z.enum(PAYMENT_STATES)),
  line_shares: list(amount).describe(
    "By line. They add up to the total, less the tip and goodwill",
  ),
  left_out: list(integer).describe("The places among the members' lines of those not ordered"),
  tab: optional(
    z.object({
      id: integer,
      open: flag(true),
      table_name: text,
      member: optional(z.object({ id: integer, ref: z.string() })),
    }),
  ).describe("The tab that it is a round of, with the place there of the member who is asking"),
});

const group = z
  .object({
    id: integer,
    selling_types: z.enum(GROUP_TYPES),
    currency: text,
    revision: integer.describe("It rises with each change to anyone's lines"),
    members: list(z.object({ ...memberFields, done: flag(false), lines: list(groupLine) })),
    self: z.object({
      id: integer,
      revision: integer,
      edit_id: text,
      removed_lines: list(groupLine).describe("Those that the host has taken off"),
    }),
    invitation: optional(text).describe("For the host alone"),
    locked: flag(false),
    closes_at: optional(instant),
    spending_limit: optional(amount),
    scheduled_at: optional(instant),
    order: optional(groupOrder).describe("The latest, which may have been called off"),
  })
  .meta({ id: "Group", "x-sufra": true });

export const groupAnswer = own(z.object({ group }));

export const startGroupRequest = own(
  z.strictObject({
    branch_id: id,
    selling_types: z.enum(GROUP_TYPES),
    name: memberName.default(""),
    lines: ownLines.default([]),
    scheduled_at: instant.nullish(),
    idempotency_key: idempotencyKey.optional(),
  }),
);

export const groupLinesRequest = own(
  z.strictObject({
    lines: ownLines.describe("All of the member's own"),
    revision: id.describe("The member's, as it was read. If it has moved on, nothing is saved"),
    edit_id: z.string().max(16).default("").describe("It comes back in self.edit_id"),
  }),
);

export const groupDoneRequest = own(z.strictObject({ done: z.boolean() }));

export const groupSettingsRequest = own(
  z.strictObject({
    name: memberName.optional().describe("The host's own"),
    locked: z.boolean().optional(),
    closes_at: instant.nullish(),
    spending_limit: requestAmount.positive().nullish().describe("For each guest's subtotal"),
    selling_types: z.enum(GROUP_TYPES).optional(),
    scheduled_at: instant.nullish().describe("The time whose menu the guests are shown"),
  }),
);

export const removeLineRequest = own(z.strictObject({ member_id: id, line: groupLine }));

export type WireGroup = z.output<typeof group>;
export type StartGroupRequest = z.output<typeof startGroupRequest>;
export type GroupLinesRequest = z.output<typeof groupLinesRequest>;
export type GroupSettingsRequest = z.output<typeof groupSettingsRequest>;
