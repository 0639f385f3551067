import { useNavigation } from "@remix-run/react";
import type { FormAnswer } from "~/kit/form-answer";
import { problemsIn } from "~/kit/form-answer";
import type { ControlOf } from "~/kit/use-controls";
import { useControls } from "~/kit/use-controls";
import type { FormProblem } from "~/ui/error-summary";
import type { OrderFormView } from "./checkout.server";
import { useKeptDraft } from "./use-kept-draft";

export const ORDER_FORM_ID = "checkout";

interface OrderForm {
  readonly props: { id: string; method: "post"; noValidate: true };
  readonly control: ControlOf;
  readonly summary: { problems: readonly FormProblem[]; attempt: unknown };
}

export function useIsPlacing(): boolean {
  return useNavigation().formData?.get("intent") === "place-order";
}

export function useOrderForm(view: OrderFormView, answer: FormAnswer | undefined): OrderForm {
  const control = useControls(answer, view.remembered, ORDER_FORM_ID);
  useKeptDraft(ORDER_FORM_ID, view);
  return {
    props: { id: ORDER_FORM_ID, method: "post", noValidate: true },
    control,
    summary: {
      problems: problemsIn(answer, control),
      attempt: useIsPlacing() ? undefined : answer,
    },
  };
}
