import type { ReactElement } from "react";
import type { Translate } from "~/domain/messages";
import { joinedApart } from "~/domain/text-direction";
import { VenueText } from "~/ui/venue-text";

/** What stands under a line's name, in a cart and on a bill. */
export function LineDetails({ details, note }: { details: string; note: string }): ReactElement {
  return (
    <>
      {details && (
        <p className="hint">
          <VenueText>{details}</VenueText>
        </p>
      )}
      {note && (
        <p className="hint line-note">
          <bdi>{note}</bdi>
        </p>
      )}
    </>
  );
}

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
