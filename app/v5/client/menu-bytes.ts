import type { Item, Menu } from "~/domain/menu";
import { sum } from "~/domain/money";
import { allGroups } from "~/domain/options";

/** With its place in an offer, and the markup of its card, which lives as long as the menu does. */
const ITEM_BYTES = 750;
const LABEL_BYTES = 60;
/** An option, a group or a category. */
const ENTRY_BYTES = 200;
/** A name or a description is held by the item and again by its card. */
const CHARACTER_BYTES = 3;

/** Roughly what a menu takes of the heap. A group counts once, however many items share it. */
export function bytesOfMenu({ items, categories }: Menu): number {
  const all = [...items.values()];
  const groups = allGroups([...new Set(all.flatMap((item) => item.groups))]);
  const options = sum(groups.map(({ modifiers }) => modifiers.length));
  return sum(all.map(bytesOfItem)) + (categories.length + groups.length + options) * ENTRY_BYTES;
}

function bytesOfItem({ name, description, labels }: Item): number {
  const characters = name.length + description.length;
  return ITEM_BYTES + labels.length * LABEL_BYTES + characters * CHARACTER_BYTES;
}
