import { LIMITS } from "./limits";
import type { Item, Modifier, ModifierGroup, PriceLabel } from "./menu";
import { sum } from "./money";
import { allGroups, forSize, type LineOption } from "./options";
import type { LineToPrice } from "./pricing/price-order";
import { countCharacters } from "./text";

export interface ChosenModifier {
  readonly id: number;
  /** Zero for a default option that the customer has taken off. */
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

type CheckedOption = Modifier & LineOption;

/** A choice that the menu allows, ready to be priced. */
export interface CheckedChoice extends LineToPrice {
  readonly choice: Choice;
  readonly item: Item;
  readonly label: PriceLabel;
  /** In the menu's order. The price of a dish's own option covers all the units of that dish. */
  readonly modifiers: readonly CheckedOption[];
  readonly takenOff: readonly CheckedOption[];
}

type ChoiceCheck =
  { line: CheckedChoice; problems?: undefined } | { line?: undefined; problems: ChoiceProblem[] };

/** The browser, the storefront and the API all judge a choice here. */
export function checkChoice(item: Item, choice: Choice): ChoiceCheck {
  const label = item.labels.find(({ id }) => id === choice.labelId);
  const quantities = quantitiesOf(choice.modifiers);
  const { modifiers, takenOff } = optionsOf(item, choice.labelId, quantities);

  const problems: ChoiceProblem[] = [];
  if (!label) problems.push({ code: "size_missing" });
  if (modifiers.length !== choice.modifiers.filter(isWanted).length)
    problems.push({ code: "modifier_unknown" });
  problems.push(
    ...groupsAskedOf(item, quantities).flatMap(({ group }) => groupProblems(group, quantities)),
    ...noteProblems(item, choice.note),
    ...countProblems(label ?? item.labels[0], choice.count),
  );
  if (!label || problems.length > 0) return { problems };

  const { price, weight, shippingWeight } = label;
  const { id: itemId, categoryId, taxes } = item;
  const pricing = { itemId, categoryId, taxes, price, weight, shippingWeight, count: choice.count };
  return { line: { ...pricing, choice, item, label, modifiers, takenOff } };
}

function isWanted({ quantity }: ChosenModifier): boolean {
  return quantity !== 0;
}

export function quantitiesOf(modifiers: readonly ChosenModifier[]): Map<number, number> {
  return new Map(modifiers.filter(isWanted).map(({ id, quantity }) => [id, quantity]));
}

interface AskedGroup {
  readonly group: ModifierGroup;
  readonly parentId?: number;
}

/** The item's own groups, and those of each dish that has been chosen. */
export function groupsAskedOf(item: Item, quantities: ReadonlyMap<number, number>): AskedGroup[] {
  return item.groups.flatMap((group) => [
    { group },
    ...group.modifiers.flatMap(({ id, dish }) =>
      dish && quantities.has(id) ? dish.groups.map((own) => ({ group: own, parentId: id })) : [],
    ),
  ]);
}

export function optionsOf(
  item: Item,
  labelId: number,
  quantities: ReadonlyMap<number, number>,
): Pick<CheckedChoice, "modifiers" | "takenOff"> {
  const modifiers: CheckedOption[] = [];
  const takenOff: CheckedOption[] = [];
  for (const { group, parentId } of groupsAskedOf(item, quantities)) {
    const dishes = quantities.get(parentId ?? Number.NaN) ?? 1;
    const isSwapped = group.maximum === 1 && group.modifiers.some(({ id }) => quantities.has(id));
    for (const modifier of group.modifiers) {
      const quantity = quantities.get(modifier.id);
      const sized = { ...forSize(modifier, labelId), group: group.name, parentId };
      if (quantity !== undefined)
        modifiers.push({
          ...sized,
          quantity,
          price: sized.price * dishes,
          calories: sized.calories && sized.calories * dishes,
        });
      else if (modifier.isDefault && !isSwapped) takenOff.push({ ...sized, quantity: 1 });
    }
  }
  return { modifiers, takenOff };
}

/** The venue has made an option a default since the line was chosen, so its customer never took that off. */
export function missesNewDefault({ choice, takenOff }: CheckedChoice): boolean {
  return takenOff.some(({ id }) => !choice.modifiers.some((each) => each.id === id));
}

/** The options that a size comes with, if the customer changes nothing. */
export function defaultOptions(item: Item, labelId: number): CheckedChoice["modifiers"] {
  const defaults = allGroups(item.groups).flatMap(({ modifiers }) =>
    modifiers.filter(({ isDefault, isSoldOut }) => isDefault && !isSoldOut),
  );
  const quantities = new Map(defaults.map(({ id }) => [id, 1]));
  return optionsOf(item, labelId, quantities).modifiers;
}

/** Of one unit. Nothing, unless the size and each dish in it state theirs. */
export function caloriesOf({
  label,
  modifiers,
}: Pick<CheckedChoice, "label" | "modifiers">): number | undefined {
  const dishes = modifiers.filter(({ dish }) => dish);
  const isKnown = dishes.length > 0 ? dishes.every(hasCalories) : hasCalories(label);
  const added = sum(modifiers.map(({ calories = 0, quantity }) => calories * quantity));
  return isKnown ? Math.max(0, (label.calories ?? 0) + added) : undefined;
}

function hasCalories({ calories }: Pick<Modifier, "calories">): boolean {
  return calories !== undefined;
}

/**
 * The limit that a line would break by joining the others. A size's covers all the lines of that
 * size, and an item's covers every size that does not allow more.
 */
export function limitBrokenBy(
  { item, label, count }: Pick<CheckedChoice, "item" | "label" | "count">,
  others: readonly Choice[],
): number | undefined {
  const within = (limit: number | undefined, covers: (size: PriceLabel) => boolean): number[] => {
    const ids = item.labels.filter(covers).map(({ id }) => id);
    const alike = others.filter((each) => each.itemId === item.id && ids.includes(each.labelId));
    const units = count + sum(alike.map((each) => each.count));
    return limit && limit < LIMITS.lineCount && covers(label) && units > limit ? [limit] : [];
  };
  return [
    ...within(label.maximum, ({ id }) => id === label.id),
    ...within(item.maximum, ({ maximum }) => maximum <= (item.maximum ?? 0)),
  ][0];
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
