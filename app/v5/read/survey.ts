import { QUESTION_TYPES, type Question, type Survey, scaleOf } from "~/domain/survey";
import type { WireQuestion } from "../contract/feedback";
import type { WireRestaurant } from "../contract/restaurant";

export function toSurvey({
  rate,
  feedback,
}: Pick<WireRestaurant, "rate" | "feedback">): Survey | undefined {
  const questions = feedback.enabled ? feedback.questions.flatMap(toQuestion) : [];
  if (!rate.enabled && questions.length === 0) return undefined;
  return {
    hasRating: rate.enabled,
    followsOrders: feedback.after_order,
    introduction: feedback.description,
    questions,
  };
}

/** A type that is not known is left out. */
function toQuestion({ id, title, options, ...wire }: WireQuestion): Question[] {
  const type = QUESTION_TYPES[wire.type - 1];
  if (!type) return [];
  return [
    {
      id,
      type,
      title,
      options,
      isRequired: wire.required,
      takesSeveral: wire.multiple,
      ...scaleOf(type, wire.min, wire.max),
    },
  ];
}
