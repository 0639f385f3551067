import { useActionData } from "@remix-run/react";
import { useMemo } from "react";
import { useTranslate } from "~/ui/messages";
import { type FormAnswer, typedIn } from "./answer";
import { LostForm } from "./lost-form";

/** The route's action data, in which a lost form is a refused one. `asRefused` must keep its identity. */
export function useAnswer<Answer>(
  asRefused: (message: string, lost: LostForm) => Answer,
): Answer | undefined {
  const result = useActionData() as Answer | LostForm | undefined;
  const message = useTranslate()("common.offline");
  return useMemo(
    () => (result instanceof LostForm ? asRefused(message, result) : result),
    [result, message, asRefused],
  );
}

function asFormAnswer(message: string, { fields }: LostForm): FormAnswer {
  return { typed: typedIn(fields), problems: [{ message }] };
}

export function useFormAnswer(): FormAnswer | undefined {
  return useAnswer(asFormAnswer);
}
