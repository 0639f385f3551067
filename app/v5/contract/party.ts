import { z } from "zod";
import { LIMITS } from "~/domain/limits";
import { PARTY_KINDS } from "~/domain/party";
import { id, idempotencyKey, limitedText } from "./request-values";
import { flag, integer, own, text } from "./values";

export const memberFields = { id: integer, name: text, host: flag(false) };

export const memberName = limitedText(LIMITS.customerName);

export const invitationAnswer = own(
  z.object({
    invitation: z.object({
      kind: z.enum(PARTY_KINDS),
      party_id: integer,
      user_id: integer,
      branch_id: integer,
      host_name: text,
      table_name: text,
      refusal: text.describe("The code that joining would now be refused with, if any"),
    }),
  }),
);

export const joinRequest = own(
  z.strictObject({
    name: memberName.min(1),
    former_refs: z
      .array(z.string().max(200))
      .max(2)
      .default([])
      .describe(
        "Secrets that the caller has had as a member. They give back the place that has this name",
      ),
    idempotency_key: idempotencyKey.optional(),
  }),
);

export const memberAnswer = own(
  z.object({
    member: z.object({
      id: integer,
      ref: z.string().min(1).describe("The secret that, with the id, acts as this member"),
    }),
    party_id: integer,
    selling_types: text,
  }),
);

export const otherMemberRequest = own(z.strictObject({ member_id: id }));

export const newInvitationRequest = own(
  z.strictObject({
    replaces: z
      .string()
      .max(200)
      .describe("The invitation that the host has, so that a repeat changes nothing"),
  }),
);

export type WireMembership = z.output<typeof memberAnswer>;
