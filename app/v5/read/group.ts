import type { Group, GroupOrder } from "~/domain/group";
import { currencyOf, fromDecimal } from "~/domain/money";
import { groupAnswer, toChoice, type WireGroup } from "../contract/group";
import { toBill, toProgress } from "./order";

export function readGroup(answer: unknown): Group {
  const { group } = groupAnswer.parse(answer);
  const members = group.members.map(({ id, name, host, done, lines }) => ({
    id,
    name,
    isHost: host,
    isDone: done,
    lines: lines.map(toChoice),
  }));
  const self = members.find(({ id }) => id === group.self.id);
  if (!self) throw new Error("The group lacks the member who asked");
  return {
    id: group.id,
    sellingType: group.selling_types,
    revision: group.revision,
    members,
    self: {
      ...self,
      revision: group.self.revision,
      lastEditId: group.self.edit_id,
      removedLines: group.self.removed_lines.map(toChoice),
    },
    invitation: group.invitation ?? undefined,
    isLocked: group.locked,
    closesAt: group.closes_at ? Date.parse(group.closes_at) : undefined,
    spendingLimit: group.spending_limit
      ? fromDecimal(group.spending_limit, currencyOf(group.currency))
      : undefined,
    wantedAt: group.scheduled_at ? Date.parse(group.scheduled_at) : undefined,
    order: group.order ? toGroupOrder(group.order) : undefined,
  };
}

function toGroupOrder(order: NonNullable<WireGroup["order"]>): GroupOrder {
  const [bill, { tab }] = [toBill(order), order];
  return {
    ...bill,
    ...toProgress(order),
    id: order.id,
    number: order.number,
    transaction: order.payment_state ? { state: order.payment_state } : undefined,
    lineShares: order.line_shares.map((share) => fromDecimal(share, bill.currency)),
    leftOut: order.left_out,
    tab: tab
      ? {
          id: tab.id,
          isOpen: tab.open,
          tableName: tab.table_name,
          membership: tab.member ? { id: tab.member.id, secret: tab.member.ref } : undefined,
        }
      : undefined,
  };
}
