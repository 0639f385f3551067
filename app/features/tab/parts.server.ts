import { LIMITS } from "~/domain/limits";
import type { Money } from "~/domain/money";
import { describeOptions } from "~/domain/option-text";
import {
  balanceOfTab,
  type Part,
  pricePart,
  totalToSplit,
  type UnpaidLine,
  unpaidLines,
} from "~/domain/pricing/tab-shares";
import type { LineOnTab, Tab } from "~/domain/tab";
import type { RequestContext } from "~/edge/context";
import { idFrom } from "~/edge/parameters";
import { moneyText } from "~/kit/money-text.server";
import type { SelectOption } from "~/ui/field";

// The part of a bill that a guest has chosen travels in the address of the page that pays it.

export interface LineChoice {
  readonly value: string;
  readonly label: string;
  readonly hint: string;
  readonly amount: string;
}

export interface PartsView {
  readonly all: string;
  /** Some of the bill is paid or being paid, so `all` is only the rest. */
  readonly isPartPaid: boolean;
  /** Nothing, if the guest has no line left to pay, has them all, or has taken an equal share. */
  readonly own: string | undefined;
  readonly equal: readonly SelectOption[];
  readonly equalHint: string;
  readonly usualWays: string;
  readonly lines: readonly LineChoice[];
}

function ownLines(tab: Tab): UnpaidLine[] {
  return unpaidLines(tab).filter(({ memberId }) => memberId === tab.self?.id);
}

/** Nothing, if nobody has anything left to take. */
export function partsView(context: RequestContext, tab: Tab): PartsView | undefined {
  const { free, total } = balanceOfTab(tab);
  if (free === 0) return undefined;
  const money = (amount: Money): string => moneyText(context, tab, amount);
  const own = pricePart(tab, { kind: "lines", lines: ownLines(tab) }).amount;
  const people = tab.members.filter(({ isRemoved }) => !isRemoved).length;
  const equalShares = tab.shares.filter(({ ways, state }) => ways && state !== "released");
  const usualWays = equalShares.at(-1)?.ways ?? Math.max(2, people);
  const hasEqualShare = equalShares.some(({ memberId }) => memberId === tab.self?.id);
  return {
    all: money(free),
    isPartPaid: free < total,
    own: own > 0 && own < free && !hasEqualShare ? money(own) : undefined,
    equal: equalChoices(tab, usualWays).map(({ ways, amount }) => ({
      value: String(ways),
      label: `${ways} · ${money(amount)}`,
    })),
    equalHint: equalHint(context, tab),
    usualWays: String(usualWays),
    lines: lineChoices(context, tab, unpaidLines(tab)),
  };
}

/** Of those that come to the same amount, only one is offered. */
function equalChoices(tab: Tab, usualWays: number): { ways: number; amount: Money }[] {
  const all = Array.from({ length: LIMITS.members - 1 }, (_, index) => {
    const ways = index + 2;
    return { ways, amount: pricePart(tab, { kind: "equal", ways }).amount };
  });
  return all.filter((choice) => {
    const alike = all.filter(({ amount }) => amount === choice.amount);
    return choice === (alike.find(({ ways }) => ways === usualWays) ?? alike[0]);
  });
}

export function equalHint(context: RequestContext, tab: Tab): string {
  return context.t("table.equalHint", { amount: moneyText(context, tab, totalToSplit(tab)) });
}

export function lineChoices(
  context: RequestContext,
  tab: Tab,
  lines: readonly LineOnTab[],
): LineChoice[] {
  return lines.flatMap(({ orderId, position }) => {
    const round = tab.rounds.find(({ id }) => id === orderId);
    const line = round?.lines.find((each) => each.position === position);
    if (!round || !line) return [];
    return {
      value: `${orderId}-${position}`,
      label: `${line.count} × ${line.name}`,
      hint: [line.person?.name ?? round.name, describeOptions(context.t, line, ", ")]
        .filter(Boolean)
        .join(" · "),
      amount: moneyText(context, tab, round.lineShares[position] ?? 0),
    };
  });
}

/** Nothing, if the address names no part. */
export function partIn(tab: Tab, query: URLSearchParams): Part | undefined {
  const ways = idFrom(query.get("ways")) ?? 0;
  const lines = [...new Set(query.getAll("line"))].slice(0, LIMITS.sharedLines).map((value) => {
    const [orderId = 0, position = 0] = value.split("-").map(idFrom);
    return { orderId, position };
  });
  switch (query.get("part")) {
    case "all":
      return { kind: "all" };
    case "equal":
      return ways >= 2 && ways <= LIMITS.members ? { kind: "equal", ways } : undefined;
    case "own":
      return { kind: "lines", lines: ownLines(tab) };
    default:
      return lines.length > 0 ? { kind: "lines", lines } : undefined;
  }
}
