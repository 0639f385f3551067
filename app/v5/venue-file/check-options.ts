import { sum } from "~/domain/money";
import { keyedOption, keyOf } from "./keys";
import type { FileItem, FileModifierGroup, FileOption } from "./menu";
import { type FileProblem, priceProblems, repeats } from "./problems";
import type { VenueFile } from "./venue";
import { itemsIn, located, type Path } from "./walk";

/** What is wrong with the modifier groups, and with how items and meals use them. */
export function* optionProblems(venue: VenueFile): Generator<FileProblem> {
  const items = new Map(itemsIn(venue).map(([item]) => [keyOf(item, venue.languages[0]), item]));
  for (const [name, group] of Object.entries(venue.modifiers)) {
    const path = ["modifiers", name];
    const users = [...items].filter(([, item]) => item.modifiers.includes(name));
    const options = located(group.options, [...path, "options"]);
    yield* repeats(
      venue,
      options.map(([option, at]) => [keyedOption(option), at]),
    );
    yield* countProblems(group, path);
    for (const [option, at] of options) {
      const { price } = option;
      for (const each of typeof price === "object" ? Object.values(price) : [price])
        yield* priceProblems(venue, each, at);
      yield* sizeProblems(venue, option, users, at);
      const dish = items.get(option.item ?? "");
      if (dish) yield* dishProblems(venue, option, dish, at);
    }
  }
}

function* countProblems(group: FileModifierGroup, path: Path): Generator<FileProblem> {
  const onOffer = sum(group.options.map(({ max }) => max));
  if (group.min > Math.min(group.max ?? onOffer, onOffer))
    yield { path: [...path, "min"], message: "min is more than a customer can choose" };
  if (group.options.filter((option) => option.default).length > (group.max ?? onOffer))
    yield { path: [...path, "max"], message: "More options are chosen by default than max allows" };
}

function sizesOf({ languages }: VenueFile, { sizes = [] }: FileItem): string[] {
  return sizes.map((size) => keyOf(size, languages[0]));
}

/** A size that was left out is refused, since it would otherwise have the option for nothing. */
function* sizeProblems(
  venue: VenueFile,
  option: FileOption,
  users: readonly [key: string, item: FileItem][],
  path: Path,
): Generator<FileProblem> {
  for (const setting of ["price", "calories"] as const) {
    const figures = option[setting];
    if (typeof figures !== "object") continue;
    const messages = users.flatMap(([key, item]) => {
      const missing = sizesOf(venue, item).find((size) => !Object.hasOwn(figures, size));
      if (!item.sizes) return `This goes by size, and "${key}" has no sizes`;
      return missing ? `Add "${missing}", which is a size of "${key}"` : [];
    });
    for (const message of messages.slice(0, 1)) yield { path: [...path, setting], message };
  }
}

function* dishProblems(
  venue: VenueFile,
  { item, size }: FileOption,
  dish: FileItem,
  path: Path,
): Generator<FileProblem> {
  if (size && !sizesOf(venue, dish).includes(size))
    yield { path: [...path, "size"], message: `"${item}" has no size "${size}"` };
  if (dish.modifiers.some((name) => venue.modifiers[name]?.options?.some((each) => each.item)))
    yield {
      path: [...path, "item"],
      message: `"${item}" has dishes among its own options. A meal goes only one level deep`,
    };
}
