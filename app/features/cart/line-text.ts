import { type CheckedChoice, caloriesOf } from "~/domain/choice";
import type { Translate } from "~/domain/messages";
import { describeOptions } from "~/domain/option-text";

/** What stands under a line's name in the cart: its size, its options and the calories of one unit. */
export function lineDetails(t: Translate, line: CheckedChoice): string {
  const { name, unit } = line.label;
  const amount = caloriesOf(line);
  return [
    describeOptions(t, { ...line, size: name || unit }),
    amount !== undefined && t("food.calories", { amount }),
  ]
    .filter(Boolean)
    .join("\n");
}
