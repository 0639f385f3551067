import { type SubmissionResult, useForm } from "@conform-to/react";
import { useNavigation } from "@remix-run/react";
import type { FormEventHandler } from "react";
import type { Control } from "~/kit/form-answer";
import { LostForm } from "~/kit/lost-form";
import type { FormProblem } from "~/ui/error-summary";
import { useTranslate } from "~/ui/messages";
import type { OrderFormView } from "./checkout.server";
import { useKeptDraft } from "./use-kept-draft";

export const ORDER_FORM_ID = "checkout";

export type OrderResult = SubmissionResult | LostForm | undefined;

export type ControlOf = (name: string) => Control;

interface OrderForm {
  readonly props: {
    id: string;
    method: "post";
    noValidate: true;

    onSubmit: FormEventHandler<HTMLFormElement>;
  };
  readonly control: ControlOf;
  readonly summary: { problems: readonly FormProblem[]; attempt: unknown };
}

export function useIsPlacing(): boolean {
  return useNavigation().formData?.get("intent") === "place-order";
}

export function useOrderForm({ remembered, draft }: OrderFormView, result: OrderResult): OrderForm {
  const t = useTranslate();
  const isPlacing = useIsPlacing();
  const lastResult = result instanceof LostForm ? undefined : result;
  const [form, fields] = useForm<Record<string, string>>({
    id: ORDER_FORM_ID,
    lastResult,
    defaultValue: remembered,
  });
  useKeptDraft(ORDER_FORM_ID, draft, remembered);
  const problems =
    result && !lastResult
      ? [{ message: t("checkout.connectionLost") }]
      : Object.entries(lastResult?.error ?? {}).flatMap(([name, messages]) =>
          messages?.[0] ? { message: messages[0], fieldId: name || undefined } : [],
        );
  return {
    props: {
      id: form.id,
      method: "post",
      noValidate: true,

      onSubmit: form.onSubmit,
    },
    control: (name) => ({
      id: name,
      name,
      defaultValue: fields[name]?.initialValue,
      error: lastResult?.error?.[name]?.[0],
    }),
    summary: { problems, attempt: isPlacing ? undefined : result },
  };
}
