import { z } from "zod";
import { LIMITS } from "~/domain/limits";
import { SHARE_METHODS, SHARE_STATES, TABLE_CALLS } from "~/domain/tab";
import { table } from "./branches";
import { billFields } from "./order";
import { memberFields } from "./party";
import { id, idempotencyKey, phone, requestAmount } from "./request-values";
import { amount, flag, instant, integer, list, map, optional, own, text } from "./values";

const round = z.object({
  id: integer,
  number: integer,
  status: integer,
  member_id: optional(integer),
  name: text,
  created_at: instant,
  ...billFields,
  line_shares: list(amount).describe("By line. They add up to what the round is owed"),
  line_members: list(integer.nullable()).describe("By line, the member whose it is"),
});

const share = z.object({
  id: integer,
  state: z.enum(SHARE_STATES),
  member_id: optional(integer).describe("Null for one that staff entered"),
  method: z.enum(SHARE_METHODS),
  amount,
  tip: amount,
  refunded: amount.describe("It comes off the amount first, and then off the tip"),
  ways: optional(integer),
  lines: list(z.object({ order_id: integer, line: integer })),
  practice: flag(false),
  created_at: instant,
  transaction: optional(z.object({ id: integer, ref: z.string() })).describe(
    "Its online payment, for its own payer alone",
  ),
});

export const tableCalls = map(z.partialRecord(z.enum(TABLE_CALLS), instant)).describe(
  "When each call that staff have yet to answer was last made",
);

const tab = z
  .object({
    id: integer,
    open: flag(true),
    table,
    currency: text,
    round_to: amount.describe("The step that shares are given out in"),
    opened_at: instant,
    rounds: list(round),
    shares: list(share),
    members: list(z.object({ ...memberFields, removed: flag(false) })),
    self: optional(integer).describe("The member who is asking"),
    invitation: optional(text).describe("For its members, while it is open"),
    calls: tableCalls,
    amounts: z
      .object({ total: amount, paid: amount, held: amount, left: amount })
      .describe("left is the total less what is paid, and includes what is held"),
  })
  .meta({ id: "Tab", "x-sufra": true });

export const tabAnswer = own(z.object({ tab }));

export const tabsAnswer = own(z.object({ tabs: list(tab) }));

export const shareAnswer = own(z.object({ tab, share_id: integer }));

const part = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("all") }),
  z.strictObject({ kind: z.literal("equal"), ways: z.int().min(2).max(LIMITS.members) }),
  z.strictObject({
    kind: z.literal("lines"),
    lines: z
      .array(z.strictObject({ order_id: id, line: id }))
      .min(1)
      .max(LIMITS.sharedLines),
  }),
]);

export const shareRequest = own(
  z.strictObject({
    part,
    method: z
      .enum(SHARE_METHODS)
      .describe("cash and card are paid to staff. wallet needs a customer's token"),
    tip: requestAmount.default(0),
    expected_amount: requestAmount
      .optional()
      .describe("Without the tip. If the real one differs, nothing is held or paid"),
    phone: phone.describe("For a gateway that needs one, from a member who has given none"),
    idempotency_key: idempotencyKey.optional(),
  }),
);

export const releaseRequest = own(z.strictObject({ share_id: id }));

export const callRequest = own(z.strictObject({ call: z.enum(TABLE_CALLS) }));

const inPerson = z.enum(["cash", "card"]);

export const recordRequest = own(
  z.strictObject({
    amount: requestAmount.positive(),
    tip: requestAmount.default(0),
    method: inPerson,
    idempotency_key: idempotencyKey.optional(),
  }),
);

export const collectRequest = own(z.strictObject({ share_id: id, method: inPerson }));

export const moveTabRequest = own(z.strictObject({ table_id: id }));

export const mergeTabRequest = own(z.strictObject({ into: id }));

export const closeTabRequest = own(
  z.strictObject({
    unpaid: requestAmount
      .default(0)
      .describe("It must be what is left to pay, or the tab stays open"),
  }),
);

export type WireTab = z.output<typeof tab>;
export type ShareRequest = z.output<typeof shareRequest>;
export type RecordRequest = z.output<typeof recordRequest>;
export type InPersonMethod = z.output<typeof inPerson>;
