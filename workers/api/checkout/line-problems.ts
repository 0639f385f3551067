import type { ChoiceProblem } from "~/domain/choice";

/** For the programmer who called. The storefront words the same problems for customers. */
export function describeProblem(problem: ChoiceProblem): string {
  switch (problem.code) {
    case "size_missing":
      return "price_label_id is not one of this item's";
    case "modifier_unknown":
      return "A modifier is not one of this item's";
    case "note_required":
      return "This item needs a comment";
    case "note_too_long":
      return `The comment is longer than ${problem.limit} characters`;
    case "line_full":
      return `quantity must be at most ${problem.limit}`;
    case "count_out_of_range":
      return `quantity must be from ${problem.minimum} to ${problem.maximum}`;
    case "group_below_minimum":
      return `${problem.name} needs at least ${problem.limit}`;
    case "group_above_maximum":
    case "quantity_invalid":
      return `${problem.name} allows at most ${problem.limit}`;
  }
}
