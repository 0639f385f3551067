import { lineKey } from "~/domain/cart";
import { type Choice, checkChoice } from "~/domain/choice";
import type { Group, GroupMember } from "~/domain/group";
import type { Translate } from "~/domain/messages";
import { describeOptions } from "~/domain/option-text";
import type { BillView } from "~/kit/bill";
import type { Shop } from "~/shop/shop.server";

export type PersonLine = BillView["lines"][number] & { readonly key: string };

export interface PersonView {
  readonly id: number;
  readonly name: string;
  readonly isSelf: boolean;
  readonly isHost: boolean;
  readonly amount: string;
  readonly lines: readonly PersonLine[];
}

export function personOf(
  t: Translate,
  { self }: Group,
  { id, name, isHost }: GroupMember,
): Omit<PersonView, "amount" | "lines"> {
  return {
    id,
    name: name || t(isHost ? "group.host" : "group.guest"),
    isSelf: id === self.id,
    isHost,
  };
}

/** The member who is looking comes first. */
export function selfFirst({ members, self }: Group): GroupMember[] {
  return [...members].sort((a, b) => Number(b.id === self.id) - Number(a.id === self.id));
}

/** A line that the venue cannot take, as far as the menu can still name it. */
export function leftOutLine(
  t: Translate,
  { menu }: Shop,
  choice: Choice,
  removal: string,
): PersonLine {
  const item = menu.items.get(choice.itemId);
  const line = item && checkChoice(item, choice).line;
  return {
    key: lineKey(choice),
    name: item?.name ?? t("group.goneItem"),
    details: line ? describeOptions(t, { ...line, size: line.label.name }) : "",
    note: choice.note,
    count: choice.count,
    total: "",
    removal,
  };
}
