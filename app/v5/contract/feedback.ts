import { z } from "zod";
import { LIMITS } from "~/domain/limits";
import { STARS } from "~/domain/survey";
import { id, idempotencyKey, limitedText } from "./request-values";
import { flag, instant, integer, list, map, optional, own, text } from "./values";

export const question = z.object({
  id: integer,
  type: integer.describe("1 text, 2 slider, 3 smile, 4 choices, 5 rate, 6 phone"),
  title: text,
  required: flag(false),
  options: list(z.object({ id: integer, name: text })),
  multiple: flag(false),
  min: optional(integer),
  max: optional(integer),
});

export const feedbackFields = {
  rate: own(map(z.object({ enabled: flag(false) })), "Five stars and a comment"),
  feedback: own(
    map(
      z.object({
        enabled: flag(false),
        after_order: flag(true),
        description: text,
        questions: list(question),
      }),
    ),
  ),
};

export const rateRequest = own(
  z.strictObject({
    branch_id: id,
    rate: z.int().min(1).max(STARS).nullish(),
    comment: limitedText(LIMITS.feedbackText).default(""),
    answers: z
      .array(
        z.strictObject({
          question_id: id,
          value: z
            .union([z.string(), z.number(), z.array(id)])
            .describe("Text, a point on the scale, or the ids of options"),
        }),
      )
      .max(LIMITS.surveyQuestions)
      .default([]),
    order: z
      .strictObject({ id, ref: z.string().max(200) })
      .nullish()
      .describe("A delivered order. Each is rated once"),
    replace: z.boolean().optional().describe("Takes the place of that order's earlier rating"),
    idempotency_key: idempotencyKey.optional(),
  }),
);

const entry = z.object({
  id: integer,
  branch_id: integer,
  rate: optional(integer),
  comment: text,
  answers: list(z.object({ question: text, type: integer, answer: text })),
  order_number: optional(integer),
  created_at: instant,
});

export const feedbackAnswer = own(z.object({ feedback: list(entry), has_more: flag(false) }));

export const rateAnswer = own(
  z.object({
    error: integer.default(0),
    differs: flag(false).describe(
      "This key, or this order, already has other feedback, which stays as it was",
    ),
  }),
);

export type RateRequest = z.output<typeof rateRequest>;
export type WireQuestion = z.output<typeof question>;
