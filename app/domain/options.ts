import type { TimeRule } from "./availability";
import type { Item, Modifier, ModifierGroup } from "./menu";
import { type Money, sum } from "./money";

/** An option as it is for one size of its item. */
export function forSize(modifier: Modifier, labelId: number): Modifier {
  return { ...modifier, ...modifier.bySize?.[labelId] };
}

/** These groups, and those of the dishes among their options. */
export function allGroups(groups: readonly ModifierGroup[]): ModifierGroup[] {
  return groups.flatMap((group) => [
    group,
    ...group.modifiers.flatMap(({ dish }) => dish?.groups ?? []),
  ]);
}

export function withModifiers(
  groups: readonly ModifierGroup[],
  change: (modifier: Modifier) => Modifier,
): ModifierGroup[] {
  return groups.map((group) => ({ ...group, modifiers: group.modifiers.map(change) }));
}

/** Whether its minimum can be reached with the options that are on sale and that `accepts` lets through. */
export function canBeMet(
  { minimum, modifiers }: ModifierGroup,
  accepts: (modifier: Modifier) => boolean = () => true,
): boolean {
  return (
    sum(modifiers.map((each) => (!each.isSoldOut && accepts(each) ? each.maximum : 0))) >= minimum
  );
}

/**
 * An item as it is on sale at one moment, if it is. A meal's dishes keep their own hours, and a meal
 * goes when one of its courses has no dish left.
 */
export function onSale(
  item: Item,
  allows: (rules: readonly TimeRule[]) => boolean,
): Item | undefined {
  const isOff = ({ dish }: Modifier): boolean => dish !== undefined && !allows(dish.rules);
  if (!allows(item.rules)) return undefined;
  if (!item.groups.some(({ modifiers }) => modifiers.some(isOff))) return item;
  const groups = withModifiers(item.groups, (each) =>
    isOff(each) ? { ...each, isSoldOut: true } : each,
  );
  return groups.every((group) => canBeMet(group)) ? { ...item, groups } : undefined;
}

/** Of one unit. Negative options may bring it down to nothing, but no further. */
export function priceWithOptions(
  ownPrice: Money,
  options: readonly { price: Money; quantity: number }[],
): { modifiersPrice: Money; unitPrice: Money } {
  const modifiersPrice = sum(options.map(({ price, quantity }) => price * quantity));
  return { modifiersPrice, unitPrice: Math.max(0, ownPrice + modifiersPrice) };
}

/** The least that a size can be had for, from its own price and the cheapest of the options that it must have. */
export function leastPrice({ groups }: Item, labelId: number, ownPrice: Money): Money {
  return Math.max(0, ownPrice + leastExtra(groups, labelId));
}

function leastExtra(groups: readonly ModifierGroup[], labelId: number): Money {
  const leastOf = ({ minimum, modifiers }: ModifierGroup): Money => {
    const units = modifiers.flatMap((modifier) => {
      const { price, maximum, isSoldOut, dish } = forSize(modifier, labelId);
      const least = price + leastExtra(dish?.groups ?? [], labelId);
      return isSoldOut ? [] : Array<Money>(Math.min(maximum, minimum)).fill(least);
    });
    return sum(units.sort((a, b) => a - b).slice(0, minimum));
  };
  return sum(groups.filter(({ minimum }) => minimum > 0).map(leastOf));
}

/** An option on a line of a cart or an order. */
export interface LineOption {
  readonly id: number;
  readonly name: string;
  /** The name of its group. It is empty on an order that did not keep it. */
  readonly group: string;
  /** For each unit of the line, or for each of its dish. */
  readonly quantity: number;
  /** The option that is its dish, in a meal. */
  readonly parentId?: number | undefined;
}

export interface LineOptions {
  readonly modifiers: readonly LineOption[];
  /** Those that are chosen by default, and that the customer has taken off. */
  readonly takenOff: readonly LineOption[];
}
