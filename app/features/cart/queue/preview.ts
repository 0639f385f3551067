import { lineKey, withLineAdded } from "~/domain/cart";
import type { CartLineView } from "../view";
import type { QueuedEdit } from "./types";

type Lines = readonly CartLineView[];

export function previewEdit(lines: Lines, { preview, addButton }: QueuedEdit): Lines {
  if (!addButton) return preview?.(lines) ?? lines;
  const line = lineOfCard(addButton);
  const equal = lines.find((each) => lineKey(each) === lineKey(line));
  if (!equal) return [...lines, line];
  return equal.count < equal.maximum ? withLineAdded(lines, { ...line, count: 1 }) : lines;
}

/** The menu is not sent as data, so a card's own markup is all that the browser knows of it. */
function lineOfCard(button: HTMLButtonElement): CartLineView {
  const card = button.closest("li");
  const [labelId = 0, minimum = 1, maximum = 1] = button.dataset.line?.split(",").map(Number) ?? [];
  return {
    itemId: Number(button.value),
    labelId,
    modifiers: [],
    note: "",
    count: minimum,
    name: card?.querySelector("h3")?.textContent ?? "",
    details: "",
    picture: undefined,
    // A price always shows all its decimals, so its digits are its minor units.
    unitPrice: Number(card?.querySelector(".price bdi")?.textContent?.replace(/\D/g, "")),
    minimum,
    maximum,
  };
}
