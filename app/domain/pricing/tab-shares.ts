import { type Money, sum } from "../money";
import type { LineOnTab, RoundFigures, ShareFigures, TabFigures } from "../tab";
import { equalShares } from "./split";

/** What someone asks to pay. */
export type Part =
  | { readonly kind: "all" }
  | { readonly kind: "equal"; readonly ways: number }
  | { readonly kind: "lines"; readonly lines: readonly LineOnTab[] };

export interface Balance {
  readonly total: Money;
  readonly paid: Money;
  readonly held: Money;
  /** What nobody has paid or is paying. */
  readonly free: Money;
}

export type UnpaidLine = LineOnTab & {
  readonly memberId: number | undefined;
  readonly share: Money;
};

/** What a share still counts for towards the bill. */
export function countedOf({ state, amount, refunded }: ShareFigures): Money {
  return state === "released" ? 0 : Math.max(0, amount - refunded);
}

export function totalOfRounds(rounds: readonly RoundFigures[]): Money {
  return sum(rounds.flatMap(({ lineShares }) => lineShares));
}

export function balanceOf(total: Money, shares: readonly ShareFigures[]): Balance {
  const inState = (wanted: ShareFigures["state"]): Money =>
    sum(shares.filter(({ state }) => state === wanted).map(countedOf));
  const [paid, held] = [inState("paid"), inState("held")];
  return { total, paid, held, free: total - paid - held };
}

export function balanceOfTab({ rounds, shares }: TabFigures): Balance {
  return balanceOf(totalOfRounds(rounds), shares);
}

export function isSameLine(a: LineOnTab, b: LineOnTab): boolean {
  return a.orderId === b.orderId && a.position === b.position;
}

export function unpaidLines(tab: TabFigures): UnpaidLine[] {
  if (balanceOfTab(tab).free === 0) return [];
  const taken = tab.shares.flatMap(({ state, lines }) => (state === "released" ? [] : lines));
  return sinceLastSettled(tab)
    .rounds.flatMap(({ id: orderId, lineMembers, lineShares }) =>
      lineShares.map((share, position) => ({
        orderId,
        position,
        memberId: lineMembers[position],
        share,
      })),
    )
    .filter((line) => line.share > 0 && !taken.some((each) => isSameLine(each, line)));
}

export interface PricedPart {
  /** It is never more than is free, and is nothing if any of the lines has been taken. */
  readonly amount: Money;
  /** Those that nobody else can then pay for. */
  readonly lines: readonly LineOnTab[];
}

export function pricePart(tab: TabFigures, part: Part): PricedPart {
  const { free } = balanceOfTab(tab);
  const unpaid = unpaidLines(tab);
  switch (part.kind) {
    case "all":
      // After an equal share, the rest pays for no line in particular.
      return { amount: free, lines: sum(unpaid.map(({ share }) => share)) === free ? unpaid : [] };
    case "equal":
      return { amount: Math.min(free, equalSharesLeft(tab, part.ways)[0] ?? 0), lines: [] };
    case "lines": {
      const lines = unpaid.filter((line) => part.lines.some((each) => isSameLine(each, line)));
      const areFree = part.lines.every((each) => lines.some((line) => isSameLine(each, line)));
      return { amount: areFree ? Math.min(free, sum(lines.map(({ share }) => share))) : 0, lines };
    }
  }
}

/** What equal shares divide. */
export function totalToSplit(tab: TabFigures): Money {
  return balanceOfTab(tab).free + sum(sinceLastSettled(tab).shares.map(countedOf));
}

/** Whether someone has a line that neither its own share nor their part of the whole bill has paid for. */
export function owesOn(
  tab: TabFigures,
  isOwnLine: (line: UnpaidLine) => boolean,
  isOwnShare: (id: number) => boolean,
): boolean {
  const paid = { ...tab, shares: tab.shares.filter(({ state }) => state === "paid") };
  const owed = unpaidLines(paid).filter(isOwnLine);
  const parts = sinceLastSettled(paid).shares.filter(
    ({ id, lines }) => lines.length === 0 && isOwnShare(id),
  );
  return sum(owed.map(({ share }) => share)) > sum(parts.map(countedOf));
}

/** The larger ones first. If all have been taken and more is owed, they are offered again. */
export function equalSharesLeft(tab: TabFigures, ways: number): Money[] {
  const { shares } = sinceLastSettled(tab);
  const all = equalShares(totalToSplit(tab), ways, tab.currency).filter((amount) => amount > 0);
  const left = [...all];
  for (const share of shares.filter((each) => each.ways === ways && each.state !== "released"))
    if (left.includes(share.amount)) left.splice(left.indexOf(share.amount), 1);
  return left.length > 0 ? left : all;
}

/** A table that has settled up and then orders coffee splits the coffee, and not the dinner again. */
function sinceLastSettled({ rounds, shares }: TabFigures): Omit<TabFigures, "currency"> {
  for (let index = rounds.length - 1; index > 0; index--) {
    const since = rounds[index]?.placedAt ?? 0;
    const covered = sum(shares.filter(({ createdAt }) => createdAt < since).map(countedOf));
    if (covered >= totalOfRounds(rounds.slice(0, index)))
      return {
        rounds: rounds.slice(index),
        shares: shares.filter(({ createdAt }) => createdAt >= since),
      };
  }
  return { rounds, shares };
}
