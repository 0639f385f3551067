import type { ReactElement } from "react";
import { VenueText } from "~/ui/venue-text";

/** What stands under a line's name, in a cart and on a bill. */
export function LineDetails({ details, note }: { details: string; note: string }): ReactElement {
  return (
    <>
      {details && (
        <p className="hint line-options">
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
