import { LIMITS } from "./limits";
import type { Order } from "./order";
import { parsePhone } from "./phone";
import { countCharacters, tidyText } from "./text";
import type { Venue } from "./venue";

/** An index, from 1, is that type's number in v5. */
export const QUESTION_TYPES = ["text", "slider", "smile", "choices", "rate", "phone"] as const;
export type QuestionType = (typeof QUESTION_TYPES)[number];

export const STARS = 5;
const DEFAULT_SLIDER = { min: 0, max: 10 };

export interface Question {
  readonly id: number;
  readonly type: QuestionType;
  readonly title: string;
  readonly isRequired: boolean;
  readonly options: readonly { readonly id: number; readonly name: string }[];
  readonly takesSeveral: boolean;
  /** Of a slider, smiles or stars. */
  readonly min: number;
  readonly max: number;
}

export interface Survey {
  /** Whether it opens with five stars and a comment. */
  readonly hasRating: boolean;
  readonly followsOrders: boolean;
  readonly introduction: string;
  readonly questions: readonly Question[];
}

/** Text or a phone number, a point on a scale, or the ids of options. */
export type AnswerValue = string | number | readonly number[];

type AnswerCheck =
  | { readonly value: AnswerValue | undefined; readonly problem?: undefined }
  | {
      readonly value?: undefined;
      readonly problem: "missing" | "too_long" | "phone_invalid" | "not_offered";
    };

export function scaleOf(
  type: QuestionType,
  min?: number | null,
  max?: number | null,
): Pick<Question, "min" | "max"> {
  return type === "slider"
    ? { min: min ?? DEFAULT_SLIDER.min, max: max ?? DEFAULT_SLIDER.max }
    : { min: 1, max: STARS };
}

/** The storefront and the API both judge an answer here. One that is left out has no value. */
export function checkAnswer(
  question: Question,
  given: AnswerValue | undefined,
  country: string,
): AnswerCheck {
  const value = typeof given === "string" ? tidyText(given) : given;
  if (value === undefined || (typeof value !== "number" && value.length === 0))
    return question.isRequired ? { problem: "missing" } : { value: undefined };
  switch (question.type) {
    case "text":
      if (typeof value !== "string") return { problem: "not_offered" };
      return countCharacters(value) > LIMITS.feedbackText ? { problem: "too_long" } : { value };
    case "phone": {
      const phone = parsePhone(String(value), country);
      return phone ? { value: phone.e164 } : { problem: "phone_invalid" };
    }
    case "choices": {
      const ids = [...new Set([value].flat())];
      const chosen = question.options.map(({ id }) => id).filter((id) => ids.includes(id));
      const fits = chosen.length === ids.length && (question.takesSeveral || ids.length === 1);
      return fits ? { value: chosen } : { problem: "not_offered" };
    }
    default: {
      const isOnScale =
        typeof value === "number" &&
        Number.isInteger(value) &&
        value >= question.min &&
        value <= question.max;
      return isOnScale ? { value } : { problem: "not_offered" };
    }
  }
}

export function asksToRate({ survey }: Venue, { status, isRated }: Order): boolean {
  return survey?.followsOrders === true && status === "delivered" && !isRated;
}
