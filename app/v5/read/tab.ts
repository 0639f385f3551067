import { fromDecimal, type Money, roundingTo } from "~/domain/money";
import { orderStatusOf } from "~/domain/order-codes";
import type { Tab } from "~/domain/tab";
import { tabAnswer, type WireTab } from "../contract/tab";
import { toBill } from "./order";

export function readTab(answer: unknown): Tab {
  return toTab(tabAnswer.parse(answer).tab);
}

export function toTab(tab: WireTab): Tab {
  const currency = roundingTo(tab.round_to, tab.currency);
  const money = (amount: number): Money => fromDecimal(amount, currency);
  const members = tab.members.map(({ id, name, host, removed }) => ({
    id,
    name,
    isHost: host,
    isRemoved: removed,
  }));
  return {
    id: tab.id,
    isOpen: tab.open,
    table: tab.table,
    currency,
    openedAt: Date.parse(tab.opened_at),
    rounds: tab.rounds.map((round) => ({
      ...toBill(round),
      id: round.id,
      number: round.number,
      status: orderStatusOf(round.status) ?? "pending",
      memberId: round.member_id ?? undefined,
      name: round.name,
      placedAt: Date.parse(round.created_at),
      lineShares: round.line_shares.map(money),
      lineMembers: round.line_members.map((id) => id ?? undefined),
    })),
    shares: tab.shares.map(({ id, state, method, transaction, ...share }) => ({
      id,
      state,
      method,
      memberId: share.member_id ?? undefined,
      amount: money(share.amount),
      tip: money(share.tip),
      refunded: money(share.refunded),
      ways: share.ways ?? null,
      lines: share.lines.map(({ order_id, line }) => ({ orderId: order_id, position: line })),
      isPractice: share.practice,
      createdAt: Date.parse(share.created_at),
      payment: transaction ? { id: transaction.id, secret: transaction.ref } : undefined,
    })),
    members,
    self: members.find(({ id }) => id === tab.self),
    invitation: tab.invitation ?? undefined,
    calls: toCalls(tab.calls),
  };
}

export function toCalls(calls: WireTab["calls"]): Tab["calls"] {
  return Object.fromEntries(Object.entries(calls).map(([call, at]) => [call, Date.parse(at)]));
}
