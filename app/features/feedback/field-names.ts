import type { Question } from "~/domain/survey";

/** Where several options may be chosen, each has a field of its own. */
export function answerField({ id }: Question, optionId?: number): `answer-${string}` {
  return optionId === undefined ? `answer-${id}` : `answer-${id}-${optionId}`;
}
