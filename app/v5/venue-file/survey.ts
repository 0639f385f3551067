import { z } from "zod";
import { LIMITS } from "~/domain/limits";
import { QUESTION_TYPES, scaleOf } from "~/domain/survey";
import { key, requiredText, text, wholeNumber } from "./values";

/** A slider shows every stop, and a phone has room for eleven. */
const SLIDER_STEPS = 10;

const question = z
  .strictObject({
    key: key.optional(),
    name: requiredText,
    type: z.enum(QUESTION_TYPES),
    required: z.boolean().default(false),
    options: z.array(requiredText).max(LIMITS.surveyQuestions).default([]),
    several: z.boolean().default(false),
    min: wholeNumber.optional(),
    max: wholeNumber.optional(),
  })
  .refine(
    ({ type, options }) => (type === "choices" ? options.length >= 2 : options.length === 0),
    {
      path: ["options"],
      message: "A question of type choices needs two options or more, and no other type has any",
    },
  )
  .refine(
    (asked) => {
      const { min, max } = scaleOf(asked.type, asked.min, asked.max);
      return min < max && max - min <= SLIDER_STEPS;
    },
    { path: ["max"], message: `max must be above min, by at most ${SLIDER_STEPS}` },
  );

export const feedback = z
  .strictObject({
    rating: z.boolean().default(true),
    after_order: z.boolean().default(true),
    description: text.optional(),
    questions: z.array(question).max(LIMITS.surveyQuestions).default([]),
  })
  .refine(
    ({ rating, questions }) => rating || questions.length > 0,
    "Turn the rating on, or ask a question",
  );

export type FileQuestion = z.output<typeof question>;
