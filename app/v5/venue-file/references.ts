import { couponKey } from "~/domain/pricing/coupon";
import { keyOf } from "./keys";
import type { FileProblem } from "./problems";
import type { VenueFile } from "./venue";
import { categoriesIn, itemsIn, located, type Path } from "./walk";

/** Each place where the file names an entry that it does not have. */
export function* referenceProblems(venue: VenueFile): Generator<FileProblem> {
  const [firstLanguage] = venue.languages;
  const known = {
    item: new Set(itemsIn(venue).map(([item]) => keyOf(item, firstLanguage))),
    category: new Set(categoriesIn(venue).map(([category]) => keyOf(category, firstLanguage))),
    branch: new Set(venue.branches.map(({ id }) => id)),
    coupon: new Set(venue.coupons.map(({ code }) => couponKey(code))),
  };
  const missing = (kind: keyof typeof known, names: unknown, path: Path): FileProblem[] =>
    [names]
      .flat()
      .filter((name) => typeof name === "string" && !known[kind].has(name))
      .map((name) => ({ path, message: `There is no ${kind} "${name}"` }));

  for (const [entry, path] of [...categoriesIn(venue), ...itemsIn(venue)]) {
    yield* missing("branch", entry.branches, [...path, "branches"]);
    yield* missing("branch", entry.sold_out, [...path, "sold_out"]);
  }
  for (const list of ["smart_categories", "coupons"] as const) {
    for (const [index, { items }] of venue[list].entries())
      yield* missing("item", items, [list, index, "items"]);
  }
  for (const [item, path] of located(venue.suggestions, ["suggestions"]))
    yield* missing("item", item, path);
  for (const [key, { options }] of Object.entries(venue.modifiers))
    for (const [{ item }, path] of located(options, ["modifiers", key, "options"]))
      yield* missing("item", item, [...path, "item"]);
  for (const [{ item, category }, path] of located(venue.discounts, ["discounts"])) {
    yield* missing("item", item, [...path, "item"]);
    yield* missing("category", category, [...path, "category"]);
  }
  for (const [{ item, coupon }, path] of located(venue.banners, ["banners"])) {
    yield* missing("item", item, [...path, "item"]);
    yield* missing("coupon", coupon && couponKey(coupon), [...path, "coupon"]);
  }
}
