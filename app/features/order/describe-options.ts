import type { Translate } from "~/domain/messages";
import { joinedApart } from "~/domain/text-direction";

/** A line's size and modifiers, as in "Large, Saj, 2 × Tahini". */
export function describeOptions(
  t: Translate,
  size: string,
  modifiers: readonly { name: string; quantity: number }[],
): string {
  const names = modifiers.map(({ name, quantity }) =>
    quantity > 1 ? `${quantity} × ${name}` : name,
  );
  return joinedApart([size, ...names].filter(Boolean), t("common.listSeparator"));
}
