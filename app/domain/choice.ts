import { LIMITS } from "./limits";
import type { Item, Modifier, ModifierGroup, PriceLabel } from "./menu";
import type { LineToPrice } from "./pricing/price-order";
import { countCharacters } from "./text";

export interface ChosenModifier {
  readonly id: number;
  readonly quantity: number;
}

/** What a customer asks for: ids, a count and a note. Never a price. */
export interface Choice {
  readonly itemId: number;
  readonly labelId: number;
  readonly modifiers: readonly ChosenModifier[];
  readonly note: string;
  readonly count: number;
}

export type ChoiceProblem =
  | { code: "size_missing" | "modifier_unknown" | "note_required" }
  | { code: "note_too_long" | "line_full"; limit: number }
  | { code: "count_out_of_range"; minimum: number; maximum: number }
  | {
      code:
        | "group_below_minimum"
        | "group_above_maximum"
        | "quantity_invalid"
        | "modifier_sold_out";
      groupId: number;
      name: string;
      limit: number;
    };

/** A choice that the menu allows, ready to be priced. */
export interface CheckedChoice extends LineToPrice {
  readonly choice: Choice;
  readonly item: Item;
  readonly label: PriceLabel;
  readonly modifiers: readonly (Modifier & ChosenModifier)[];
}

type ChoiceCheck =
  { line: CheckedChoice; problems?: undefined } | { line?: undefined; problems: ChoiceProblem[] };

/** The browser, the storefront and the API all judge a choice here. */
export function checkChoice(item: Item, choice: Choice): ChoiceCheck {
  const label = item.labels.find(({ id }) => id === choice.labelId);
  const quantities = new Map(choice.modifiers.map(({ id, quantity }) => [id, quantity]));
  const modifiers = item.groups
    .flatMap((group) => group.modifiers)
    .filter(({ id }) => quantities.has(id))
    .map((modifier) => ({ ...modifier, quantity: quantities.get(modifier.id) ?? 0 }));

  const problems: ChoiceProblem[] = [];
  if (!label) problems.push({ code: "size_missing" });
  if (modifiers.length !== choice.modifiers.length) problems.push({ code: "modifier_unknown" });
  problems.push(
    ...item.groups.flatMap((group) => groupProblems(group, quantities)),
    ...noteProblems(item, choice.note),
    ...countProblems(label ?? item.labels[0], choice.count),
  );
  if (!label || problems.length > 0) return { problems };

  const { price, weight, shippingWeight } = label;
  const { id: itemId, categoryId, taxes } = item;
  const pricing = { itemId, categoryId, taxes, price, weight, shippingWeight, count: choice.count };
  return { line: { ...pricing, choice, item, label, modifiers } };
}

function groupProblems(
  group: ModifierGroup,
  quantities: ReadonlyMap<number, number>,
): ChoiceProblem[] {
  const { id: groupId, name, minimum, maximum } = group;
  let chosen = 0;
  for (const modifier of group.modifiers) {
    const quantity = quantities.get(modifier.id) ?? 0;
    if (!Number.isInteger(quantity) || quantity < 0 || quantity > modifier.maximum) {
      return [{ code: "quantity_invalid", groupId, name: modifier.name, limit: modifier.maximum }];
    }
    if (quantity > 0 && modifier.isSoldOut)
      return [{ code: "modifier_sold_out", groupId, name: modifier.name, limit: 0 }];
    chosen += quantity;
  }
  if (chosen < minimum) return [{ code: "group_below_minimum", groupId, name, limit: minimum }];
  if (maximum > 0 && chosen > maximum) {
    return [{ code: "group_above_maximum", groupId, name, limit: maximum }];
  }
  return [];
}

function noteProblems(item: Item, note: string): ChoiceProblem[] {
  if (item.noteRequired && note === "") return [{ code: "note_required" }];
  const limit = LIMITS.lineNote;
  return countCharacters(note) > limit ? [{ code: "note_too_long", limit }] : [];
}

function countProblems({ minimum, maximum }: PriceLabel, count: number): ChoiceProblem[] {
  const allowed = Number.isInteger(count) && count >= minimum && count <= maximum;
  return allowed ? [] : [{ code: "count_out_of_range", minimum, maximum }];
}
