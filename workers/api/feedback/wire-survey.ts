import { QUESTION_TYPES, scaleOf } from "~/domain/survey";
import type { WireRestaurant } from "~/v5/contract/restaurant";
import { keyOf } from "~/v5/venue-file/keys";
import type { FileQuestion } from "~/v5/venue-file/survey";
import type { Text } from "~/v5/venue-file/values";
import type { VenueFile } from "~/v5/venue-file/venue";
import type { IdBook, Numbered } from "../venues/id-book";
import type { Presenter } from "../venues/presenter";

export interface NumberedQuestion extends Numbered<Omit<FileQuestion, "options">> {
  readonly options: readonly Numbered<{ name: Text }>[];
}

export function numberQuestions(
  { feedback, languages: [language] }: VenueFile,
  book: IdBook,
): NumberedQuestion[] {
  return (feedback?.questions ?? []).map((question) => {
    const id = book.idOf("question", keyOf(question, language));
    const options = question.options.map((name) => ({
      name,
      id: book.idOf(`answer/${id}`, keyOf({ name }, language)),
    }));
    return { ...question, id, options };
  });
}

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
