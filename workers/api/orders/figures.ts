import { currencyOf, type Money, sum } from "~/domain/money";
import { isCalledOff, ORDER_STATUS, orderStatusOf } from "~/domain/order-codes";
import { type Funds, linesAfter, totalOf } from "~/domain/pricing/amend";
import { lineShares } from "~/domain/pricing/split";
import {
  addUp,
  type ChargedLine,
  type Charges,
  type ChargeTerms,
  type Totals,
} from "~/domain/pricing/totals";
import type { QuotedLine, StoredAmendment, StoredOrder } from "./find-order";

type Line = QuotedLine & ChargedLine;

/** An order as it stands: as it was placed, with all its amendments so far. */
export interface Figures {
  /** One for each line as placed, with no units if it is gone. */
  readonly lines: readonly Line[];
  readonly totals: Totals;
  /** What the venue has of it, or is still to get. */
  readonly held: Funds;
  /** The part of the wallet's share that is practice money. */
  readonly practiceWallet: Money;
}

export function figuresOf(order: StoredOrder): Figures {
  const { amendments } = order;
  const all = (name: keyof Funds | "practiceWallet" | "goodwill"): Money =>
    sum(amendments.map((each) => each[name]));
  const removals = amendments.flatMap(({ removed }) => removed);
  const lines = linesAfter(placedLines(order), removals);
  const charges = removals.length > 0 ? addUp(lines, chargeTermsOf(order)) : order;
  // A round is paid on its tab, so handing it over collects nothing, and its own wallet has no part.
  const isRound = order.tabId !== null;
  const wallet = isRound ? 0 : order.wallet - all("wallet");
  const due =
    order.total - all("uncollected") - all("online") - all("cash") - all("wallet") - wallet;
  const inPerson = order.status === ORDER_STATUS.delivered && !isRound ? "cash" : "uncollected";
  const held = {
    uncollected: 0,
    online: 0,
    cash: 0,
    wallet,
    [order.payment ? "online" : inPerson]: due,
  };
  const { subtotal, coupon, serviceCharge, taxes, deliveryFee, tip, rounding, total } = charges;
  // A gateway that refunds only in steps gives back a little more than was asked.
  const surplus = Math.max(0, total - totalOf(held) - all("goodwill"));
  return {
    lines,
    totals: {
      subtotal,
      coupon,
      serviceCharge,
      taxes,
      deliveryFee,
      tip,
      rounding: rounding - surplus,
      total: total - surplus,
      wallet,
      due,
      goodwill: total - surplus - totalOf(held),
    },
    held,
    practiceWallet: order.practiceWallet - all("practiceWallet"),
  };
}

/** Each line's part of what the order comes to, less its tip. One that is called off comes to nothing. */
export function lineSharesOf(order: StoredOrder): Money[] {
  const { lines, totals, held } = figuresOf(order);
  const isOwed = !isCalledOff(orderStatusOf(order.status) ?? "pending");
  const owed = isOwed ? Math.max(0, totalOf(held) - totals.tip) : 0;
  return lineShares(owed, lines, chargeTermsOf(order).currency);
}

/** The lines that an amendment took units off, each with that many. */
export function removedLines(
  { lines }: StoredOrder,
  { removed }: Pick<StoredAmendment, "removed">,
): (QuotedLine & { position: number })[] {
  return removed.flatMap(({ line: position, quantity }) => {
    const line = lines[position];
    return line ? { ...line, position, quantity, total: line.unitPrice * quantity } : [];
  });
}

/** An order of format 1 does not say which line bore which tax. It can be worked out again only if all bore the same. */
export function canBeRepriced(order: StoredOrder): boolean {
  const amountsOf = ({ taxes }: Charges): string => String(taxes.map(({ amount }) => amount));
  return amountsOf(addUp(placedLines(order), chargeTermsOf(order))) === amountsOf(order);
}

function placedLines({ lines, taxes }: StoredOrder): Line[] {
  return lines.map((line) => ({
    ...line,
    parts: line.parts ?? [{ price: line.unitPrice, taxes }],
  }));
}

export function chargeTermsOf({ currency, deliveryFee, tip, terms }: StoredOrder): ChargeTerms {
  return { ...terms, currency: { ...currencyOf(currency), step: terms?.step }, deliveryFee, tip };
}
