// Only one discount applies to an item, a category or the whole menu, so the owner is told which gives way.

import { placeInWindow } from "~/domain/availability";
import { openDays } from "~/domain/hours";
import type { Period } from "~/domain/open-state";
import { discount, type FileDiscount } from "~/v5/venue-file/promotions";
import { recordsIn } from "~/v5/venue-file/source";
import type { Settings } from "./editors/form.server";
import type { OwnedVenue } from "./owner.server";

const WEEK_DAYS = 7;

function isStanding({ hours, from, to }: FileDiscount): boolean {
  return !hours && !from && !to;
}

function shareTarget(a: FileDiscount, b: FileDiscount): boolean {
  return (
    a.item === b.item && a.category === b.category && a.lists.some((list) => b.lists.includes(list))
  );
}

/** The others on its target that also have no dates and no hours. Of such, only the last ever applies. */
export function standingRivals({ source }: OwnedVenue, entry: Settings): Settings[] {
  const own = discount.safeParse(entry).data;
  if (!own || !isStanding(own)) return [];
  return recordsIn(source, "discounts").filter((other) => {
    const theirs = discount.parse(other);
    return other !== entry && isStanding(theirs) && shareTarget(own, theirs);
  });
}

interface Replacement {
  readonly by: Settings;
  /** Customers never get the one that is replaced. */
  readonly isTotal: boolean;
}

/** Each discount that another replaces, now or later. A timed one beats a standing one, and otherwise the later wins. */
export function replacedDiscounts(
  { source, timeZone }: OwnedVenue,
  now: number,
): Map<Settings, Replacement> {
  const weakestFirst = recordsIn(source, "discounts")
    .map((entry) => ({ ...discount.parse(entry), entry }))
    .filter((each) => placeInWindow(each, timeZone, now) !== "after")
    .map((each) => ({
      ...each,
      week:
        each.hours &&
        openDays({ hours: each.hours, timeZone }, now, WEEK_DAYS).flatMap((day) => day.periods),
    }))
    .sort((a, b) => Number(isStanding(b)) - Number(isStanding(a)));
  const replaced = new Map<Settings, Replacement>();
  for (const [index, own] of weakestFirst.entries()) {
    const stronger = weakestFirst
      .slice(index + 1)
      .filter(
        (other) =>
          shareTarget(own, other) && shareDates(own, other) && shareHours(own.week, other.week),
      );
    const total = stronger.findLast(
      (other) => isStanding(other) && own.lists.every((list) => other.lists.includes(list)),
    );
    const winner = total ?? stronger.at(-1);
    if (winner) replaced.set(own.entry, { by: winner.entry, isTotal: winner === total });
  }
  return replaced;
}

function shareDates(a: FileDiscount, b: FileDiscount): boolean {
  const endsBefore = ({ to }: FileDiscount, { from }: FileDiscount): boolean =>
    Boolean(to && from && from.slice(0, to.length) > to);
  return !endsBefore(a, b) && !endsBefore(b, a);
}

/** A discount with no hours holds at all of them. */
function shareHours(a: readonly Period[] | undefined, b: readonly Period[] | undefined): boolean {
  return !a || !b || a.some(({ from, to }) => b.some((each) => from < each.to && each.from < to));
}
