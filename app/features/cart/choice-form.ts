import {
  type Choice,
  type ChoiceProblem,
  type ChosenModifier,
  groupsAskedOf,
  optionsOf,
  quantitiesOf,
} from "~/domain/choice";
import { latinDigits } from "~/domain/digits";
import type { Item, ModifierGroup } from "~/domain/menu";
import type { Translate } from "~/domain/messages";
import { allGroups } from "~/domain/options";
import { tidyText } from "~/domain/text";

/** Its radio buttons or checkboxes each carry a modifier's id. */
export function groupField(groupId: number): string {
  return `group-${groupId}`;
}

/** For a modifier that may be taken more than once. */
export function quantityField(modifierId: number): string {
  return `quantity-${modifierId}`;
}

/** What is not a plain number becomes NaN, which no limit allows. */
export function countFrom(typed: string | undefined): number {
  const digits = latinDigits(typed ?? "").trim();
  return /^-?\d+(\.\d+)?$/.test(digits) ? Number(digits) : Number.NaN;
}

/** Reads an item's form as it was filled in. `checkChoice` judges it. */
export function choiceFromForm(item: Item, form: FormData): Choice {
  const text = (name: string): string | undefined => {
    const value = form.get(name);
    return typeof value === "string" ? value : undefined;
  };
  const [onlyLabel, ...otherLabels] = item.labels;
  const labelId =
    form.has("size") || otherLabels.length > 0 ? countFrom(text("size")) : onlyLabel.id;
  const label = item.labels.find(({ id }) => id === labelId) ?? onlyLabel;
  return {
    itemId: item.id,
    labelId,
    modifiers: modifiersFromForm(item, form),
    note: tidyText(text("note") ?? ""),
    count: form.has("count") ? countFrom(text("count")) : label.minimum,
  };
}

function modifiersFromForm(item: Item, form: FormData): ChosenModifier[] {
  const quantities = new Map<number, number>();
  for (const [name, value] of form) {
    if (typeof value !== "string" || value === "") continue;
    const [, kind, id] = /^(group|quantity)-(\d+)$/.exec(name) ?? [];
    if (kind === "group") quantities.set(countFrom(value), 1);
    if (kind === "quantity" && countFrom(value) !== 0) quantities.set(Number(id), countFrom(value));
  }
  // The form also holds the options of the dishes that were not chosen.
  for (const { modifiers } of groupsNotAskedOf(item, quantities))
    for (const { id } of modifiers) quantities.delete(id);
  const { takenOff } = optionsOf(item, item.labels[0].id, quantities);
  for (const { id } of takenOff) quantities.set(id, 0);
  return [...quantities].map(([id, quantity]) => ({ id, quantity }));
}

function groupsNotAskedOf(item: Item, quantities: ReadonlyMap<number, number>): ModifierGroup[] {
  const asked = groupsAskedOf(item, quantities).map(({ group }) => group);
  return allGroups(item.groups).filter((group) => !asked.includes(group));
}

/** The form's fields, URL-encoded: as a line in the cart has them, and otherwise as they are by default. */
export function fieldsOfChoice(item: Item, line?: Choice): string {
  const { labelId = item.labels[0].id, note = "", count = item.labels[0].minimum } = line ?? {};
  const fields = new URLSearchParams({ size: String(labelId), note, count: String(count) });
  const quantities = quantitiesOf(line?.modifiers ?? []);
  const untouched = line ? groupsNotAskedOf(item, quantities) : allGroups(item.groups);
  for (const group of allGroups(item.groups))
    for (const { id, isDefault } of group.modifiers) {
      const quantity = untouched.includes(group) ? isDefault && 1 : quantities.get(id);
      if (!quantity) continue;
      fields.append(groupField(group.id), String(id));
      fields.append(quantityField(id), String(quantity));
    }
  return String(fields);
}

export function describeProblem(t: Translate, { code, ...values }: ChoiceProblem): string {
  const isOne = code === "group_below_minimum" && "limit" in values && values.limit === 1;
  return t(isOne ? "item.group_unchosen" : `item.${code}`, values);
}

/** The name of the field that mends the problem, where one does. */
export function fieldOf(problem: ChoiceProblem): string | undefined {
  if ("groupId" in problem) return groupField(problem.groupId);
  const fields = {
    size_missing: "size",
    note_required: "note",
    note_too_long: "note",
    count_out_of_range: "count",
    line_full: "count",
    modifier_unknown: undefined,
  };
  return fields[problem.code];
}
