import { QUESTION_TYPES, scaleOf } from "~/domain/survey";
import type { WireRestaurant } from "~/v5/contract/restaurant";
import type { Presenter } from "../venues/presenter";

export function wireSurvey({ branch, text }: Presenter): Pick<WireRestaurant, "rate" | "feedback"> {
  const settings = branch.file.feedback;
  const questions = branch.catalog.questions.map(
    ({ id, type, name, required, options, several, min, max }) => ({
      id,
      type: QUESTION_TYPES.indexOf(type) + 1,
      title: text(name),
      required,
      options: options.map((option) => ({ id: option.id, name: text(option.name) })),
      multiple: several,
      ...scaleOf(type, min, max),
    }),
  );
  return {
    rate: { enabled: settings?.rating ?? false },
    feedback: {
      enabled: questions.length > 0,
      after_order: settings?.after_order ?? false,
      description: text(settings?.description),
      questions,
    },
  };
}
