import { type Money, shareOf, sum } from "../money";
import type { ChargedLine } from "./totals";

/** Units that are taken off the line at that place in the order as placed, counted from 0. */
export interface Removal {
  readonly line: number;
  readonly quantity: number;
}

/** The lines as placed, less all that has been removed so far. One that is gone stays, with no units. */
export function linesAfter<Line extends ChargedLine & { readonly quantity: number }>(
  placed: readonly Line[],
  removals: readonly Removal[],
): Line[] {
  return placed.map((line, position) => {
    const removed = sum(removals.map((each) => (each.line === position ? each.quantity : 0)));
    if (removed === 0) return line;
    const quantity = line.quantity - removed;
    return {
      ...line,
      quantity,
      total: line.unitPrice * quantity,
      couponAmount: line.couponAmount - shareOf(line.couponAmount, removed, line.quantity),
    };
  });
}

/** Where an order's money is, or where some of it is given back from. */
export interface Funds {
  /** The customer has yet to hand it over. */
  readonly uncollected: Money;
  readonly online: Money;
  readonly wallet: Money;
  /** Staff have taken it in person. */
  readonly cash: Money;
}

export function totalOf({ uncollected, online, wallet, cash }: Funds): Money {
  return uncollected + online + wallet + cash;
}

/**
 * Shares out an amount that the customer no longer owes, and never gives back more than is held. A
 * gateway that moves money only in steps refunds the next step up.
 */
export function giveBack(amount: Money, held: Funds, onlineStep: Money = 1): Funds {
  let rest = amount;
  const take = (available: Money, step = 1): Money => {
    const taken = Math.min(available, Math.ceil(Math.max(0, rest) / step) * step);
    rest -= taken;
    return taken;
  };
  return {
    uncollected: take(held.uncollected),
    online: take(held.online, onlineStep),
    wallet: take(held.wallet),
    cash: take(held.cash),
  };
}
