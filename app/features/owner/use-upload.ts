import type { ClientActionFunctionArgs } from "@remix-run/react";
import { useActionData } from "@remix-run/react";
import { LIMITS, MEGABYTE } from "~/domain/limits";
import { asFormAnswer, type FormAnswer, useAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline, LostForm } from "~/kit/lost-form";
import { useTranslate } from "~/ui/messages";

function isTooLarge(fields: FormData): boolean {
  const bytes = [...fields.values()].reduce(
    (sum, value) => sum + (value instanceof Blob ? value.size : 0),
    0,
  );
  return bytes > LIMITS.ownerBodyBytes;
}

/** A `clientAction`. Files that the server would turn away are not sent over a phone's connection first. */
export async function keepOversizedForm(args: ClientActionFunctionArgs): Promise<unknown> {
  const fields = await args.request.clone().formData();
  return isTooLarge(fields) ? new LostForm(fields) : keepFormWhenOffline(args);
}

export function useUploadAnswer(): FormAnswer | undefined {
  const t = useTranslate();
  const result = useActionData();
  const wasKept = result instanceof LostForm && isTooLarge(result.fields);
  return useAnswer(
    asFormAnswer,
    wasKept
      ? t("owner.formTooLarge", { limit: LIMITS.ownerBodyBytes / MEGABYTE })
      : t("common.offline"),
  );
}
