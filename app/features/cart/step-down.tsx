import type { ComponentProps, ReactElement } from "react";
import { lineKey } from "~/domain/cart";
import type { Choice } from "~/domain/choice";
import type { Translate } from "~/domain/messages";

export interface SteppedLine extends Choice {
  readonly name: string;
  readonly minimum: number;
}

export function stepDownFormId(line: Choice): string {
  return `less-${lineKey(line)}`;
}

export function stepDownIntent({ count, minimum }: SteppedLine): "set-count" | "remove" {
  return count > minimum ? "set-count" : "remove";
}

/** It names its form, so it can also stand in the menu, which is one large form of its own. */
export function StepDownButton({
  line,
  t,
  ...button
}: { line: SteppedLine; t: Translate } & ComponentProps<"button">): ReactElement {
  const intent = stepDownIntent(line);
  return (
    <button
      type="submit"
      className="step step-down"
      form={stepDownFormId(line)}
      // It is about to go, and would take a keyboard's place in the menu with it.
      onClick={({ currentTarget }) =>
        intent === "remove" &&
        currentTarget
          .closest(".cards .stepper")
          ?.querySelector<HTMLElement>(":scope > .step")
          ?.focus()
      }
      name="intent"
      value={intent}
      aria-label={t(intent === "remove" ? "cart.remove" : "cart.decrease", { name: line.name })}
      {...button}
    >
      −
    </button>
  );
}
