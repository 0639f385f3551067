import { rulesJudge } from "~/domain/availability";
import {
  type CheckedChoice,
  type Choice,
  type ChoiceProblem,
  checkChoice,
  limitBrokenBy,
} from "~/domain/choice";
import { currencyOf } from "~/domain/money";
import { onSale } from "~/domain/options";
import type { LinePrices } from "~/domain/pricing/price-order";
import type { MenuList } from "~/domain/selling-type";
import type { OrderLineRequest } from "~/v5/contract/order-request";
import { toItem } from "~/v5/read/item";
import type { StoredModifier } from "../db/tables/orders";
import { wireItem } from "../menu/wire-item";
import type { QuotedLine } from "../orders/find-order";
import { Refused } from "../runtime/refused";
import type { CatalogItem } from "../venues/catalog";
import type { Presenter } from "../venues/presenter";

type CheckedLine = CheckedChoice & { readonly source: CatalogItem };

/** Each item goes through the storefront's own reader, so that the two judge it alike. */
export function checkLines(
  present: Presenter,
  list: MenuList,
  choices: readonly Choice[],
  servedAt: number,
): CheckedLine[] {
  const { catalog, file } = present.branch;
  const settings = { currency: currencyOf(file.currency), hasModifiers: true };
  const allows = rulesJudge(file.time_zone, servedAt);
  return choices.map((choice, index) => {
    const source = catalog.items.get(choice.itemId);
    const listed = source && toItem(wireItem(source, present), settings);
    if (!source || !listed?.lists.includes(list))
      throw lineRefused(index, [`Item ${choice.itemId} is not on this menu`]);
    const item = onSale(listed, allows);
    if (!item) throw lineRefused(index, [`${listed.name} is not available at that time`]);
    const check = checkChoice(item, choice);
    if (check.problems) throw lineRefused(index, check.problems.map(describeProblem));
    const limit = limitBrokenBy(check.line, choices.slice(0, index));
    if (limit) throw lineRefused(index, [describeProblem({ code: "line_full", limit })]);
    return { ...check.line, source };
  });
}

function lineRefused(index: number, messages: readonly string[]): Refused {
  const issues = messages.map((message) => ({ path: `order_lines.${index}`, message }));
  return new Refused("line_refused", `Line ${index + 1}: ${messages.join(". ")}`, { issues });
}

/** For the programmer who called. The storefront words the same problems for customers. */
function describeProblem(problem: ChoiceProblem): string {
  switch (problem.code) {
    case "size_missing":
      return "price_label_id is not one of this item's";
    case "modifier_unknown":
      return "A modifier is not one of this item's, or belongs to a dish that is not chosen";
    case "note_required":
      return "This item needs a comment";
    case "note_too_long":
      return `The comment is longer than ${problem.limit} characters`;
    case "line_full":
      return `An order may have at most ${problem.limit} of this item, over all its lines`;
    case "count_out_of_range":
      return `quantity must be from ${problem.minimum} to ${problem.maximum}`;
    case "group_below_minimum":
      return `${problem.name} needs at least ${problem.limit}`;
    case "modifier_sold_out":
      return `${problem.name} is sold out`;
    case "group_above_maximum":
    case "quantity_invalid":
      return `${problem.name} allows at most ${problem.limit}`;
  }
}

/** `modifiers` names the ids, once for each unit; `modifiers_details` may state the quantities. */
export function choiceOf(line: OrderLineRequest): Choice {
  const quantities = new Map<number, number>();
  for (const id of line.modifiers.split(",").filter(Boolean).map(Number)) {
    quantities.set(id, (quantities.get(id) ?? 0) + 1);
  }
  for (const { id, quantity } of line.modifiers_details) quantities.set(id, quantity);
  return {
    itemId: line.item_id,
    labelId: line.price_label_id,
    modifiers: [...quantities].map(([id, quantity]) => ({ id, quantity })),
    note: line.comment,
    count: line.quantity,
  };
}

export function quotedLine(line: CheckedLine & LinePrices): QuotedLine {
  const { source } = line;
  const size = source.sizes.find(({ id }) => id === line.label.id);
  const groups = source.groups.flatMap((group) => [
    group,
    ...group.options.flatMap(({ dish }) => dish?.groups ?? []),
  ]);
  const stored = (chosen: CheckedLine["modifiers"][number]): StoredModifier => {
    const { id, quantity, price, parentId } = chosen;
    const group = groups.find(({ options }) => options.some((each) => each.id === id));
    const option = group?.options.find((each) => each.id === id);
    return {
      id,
      name: option?.name ?? chosen.name,
      group: group?.name ?? chosen.group,
      quantity,
      price,
      parentId,
      stockId: parentId && option?.stockId,
      itemId: chosen.dish?.id,
    };
  };
  return {
    itemId: source.id,
    name: source.name,
    labelId: line.label.id,
    // An item sold by weight has no size, and its unit stands in for one on the receipt.
    label: size?.name || size?.unit || source.unit || "",
    modifiers: line.modifiers.map(stored),
    takenOff: line.takenOff.map(stored),
    comment: line.choice.note,
    quantity: line.count,
    unitPrice: line.unitPrice,
    total: line.total,
    couponAmount: line.couponAmount,
    discountId: line.discountId ?? null,
    unitDiscount: line.price - line.discountedPrice,
    parts: line.parts,
    person: null,
  };
}
