import { LIMITS } from "~/domain/limits";
import type { Money } from "~/domain/money";
import { describeOptions } from "~/domain/option-text";
import {
  balanceOfTab,
  type Part,
  pricePart,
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
  /** Nothing, if the guest has no line left to pay, or has them all. */
  readonly own: string | undefined;
  readonly equal: readonly SelectOption[];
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
  const chosenBefore = tab.shares.findLast(({ ways, state }) => ways && state !== "released")?.ways;
  return {
    all: money(free),
    isPartPaid: free < total,
    own: own > 0 && own < free ? money(own) : undefined,
    equal: Array.from({ length: LIMITS.members - 1 }, (_, index) => {
      const ways = index + 2;
      const amount = money(pricePart(tab, { kind: "equal", ways }).amount);
      return { value: String(ways), label: `${ways} · ${amount}` };
    }),
    usualWays: String(chosenBefore ?? Math.max(2, people)),
    lines: lineChoices(context, tab, unpaidLines(tab)),
  };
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
