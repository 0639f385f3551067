import { type Currency, type Money, sum } from "./money";
import { hasEarnedCashback, type Order, realRefundsOf, withTabPayments } from "./order";
import { hasEnded, isCalledOff } from "./order-codes";
import { PAYMENT_METHODS } from "./payment";
import type { TaxAmount } from "./pricing/tax";

export const COUNTS = ["orders", "open_orders", "called_off"] as const;

export const TAKINGS = [...PAYMENT_METHODS, "wallet", "to_collect", "unpaid", "practice"] as const;

export const AMOUNTS = [
  "gross_sales",
  "menu_discounts",
  "coupons",
  "service_charges",
  "delivery_fees",
  "tips",
  "rounding",
  "total",
  "goodwill",
  "net",
  "removed",
  "refunded_online",
  "refunds_pending",
  "returned_to_wallets",
  "cash_handed_back",
  "top_ups",
  "cashback",
] as const;

type Tally<Names extends readonly string[]> = Record<Names[number], number>;

/** A day's orders in one currency, added up. An order that was called off counts only in its refunds. */
export interface DayReport {
  readonly currency: Currency;
  readonly counts: Tally<typeof COUNTS>;
  readonly amounts: Tally<typeof AMOUNTS>;
  /** They add up to `net`. */
  readonly takings: Tally<typeof TAKINGS>;
  /** By rate alone, since an order has its taxes' names in its customer's language. */
  readonly taxes: readonly Omit<TaxAmount, "name">[];
  readonly bestSellers: readonly { name: string; quantity: number; amount: Money }[];
  /** Each tab whose rounds of this day are not paid in full. */
  readonly unpaidTabs: readonly { table: string; isOpen: boolean; amount: Money }[];
}

const BEST_SELLERS = 10;

function zeros<const Names extends readonly string[]>(names: Names): Tally<Names> {
  return Object.fromEntries(names.map((name) => [name, 0])) as Tally<Names>;
}

function addTo<Name extends string>(
  tally: Record<Name, number>,
  more: Partial<Record<Name, number>>,
): void {
  for (const name of Object.keys(more) as Name[]) tally[name] += more[name] ?? 0;
}

/** Takes orders one at a time, so that a long day need not be held in memory. */
export class DayTally {
  readonly #counts = zeros(COUNTS);
  readonly #amounts = zeros(AMOUNTS);
  readonly #takings = zeros(TAKINGS);
  readonly #taxes = new Map<string, DayReport["taxes"][number]>();
  readonly #items = new Map<number, DayReport["bestSellers"][number]>();
  readonly #tabs = new Map<number, DayReport["unpaidTabs"][number]>();

  constructor(private readonly currency: Currency) {}

  add(order: Order): void {
    const refunds = realRefundsOf(order);
    addTo(this.#amounts, {
      refunded_online: refunds.online,
      refunds_pending: refunds.onlinePending,
      returned_to_wallets: refunds.wallet,
      cash_handed_back: refunds.cash,
    });
    if (isCalledOff(order.status)) this.#counts.called_off++;
    else this.#addSale(withTabPayments(order));
    const { tab, table } = order;
    if (!tab?.unpaid) return;
    const amount = tab.unpaid + (this.#tabs.get(tab.id)?.amount ?? 0);
    const name = this.#tabs.get(tab.id)?.table ?? table?.name ?? "";
    this.#tabs.set(tab.id, { table: name, isOpen: tab.isOpen, amount });
  }

  /** It is no sale until it is spent, but it is in the gateway's payout. */
  addTopUp(amount: Money): void {
    this.#amounts.top_ups += amount;
  }

  report(): DayReport {
    return {
      currency: this.currency,
      counts: this.#counts,
      amounts: this.#amounts,
      takings: this.#takings,
      taxes: [...this.#taxes.values()].sort((a, b) => a.rate - b.rate),
      bestSellers: [...this.#items.values()]
        .sort((a, b) => b.quantity - a.quantity || b.amount - a.amount)
        .slice(0, BEST_SELLERS),
      unpaidTabs: [...this.#tabs.values()].reverse(),
    };
  }

  #addSale(order: Order): void {
    const { totals, lines } = order;
    const { total, goodwill = 0 } = totals;
    const discounts = sum(lines.map(({ discount }) => discount));
    addTo(this.#counts, { orders: 1, open_orders: hasEnded(order.status) ? 0 : 1 });
    addTo(this.#amounts, {
      gross_sales: totals.subtotal + discounts,
      menu_discounts: discounts,
      coupons: totals.coupon,
      service_charges: totals.serviceCharge,
      cashback: hasEarnedCashback(order) ? order.cashback : 0,
      delivery_fees: totals.deliveryFee,
      tips: totals.tip,
      rounding: totals.rounding,
      total,
      goodwill,
      net: total - goodwill,
      removed: order.placedTotal - total,
    });
    addTo(this.#takings, takingsOf(order));
    for (const { rate, inclusive, amount } of totals.taxes) {
      const key = `${rate} ${inclusive}`;
      this.#taxes.set(key, {
        rate,
        inclusive,
        amount: (this.#taxes.get(key)?.amount ?? 0) + amount,
      });
    }
    for (const line of lines) {
      const { name = line.name, quantity = 0, amount = 0 } = this.#items.get(line.itemId) ?? {};
      this.#items.set(line.itemId, {
        name,
        quantity: quantity + line.count,
        amount: amount + line.total,
      });
    }
  }
}

/** What is paid in person counts once the order has been handed over. Practice money is never a taking. */
function takingsOf(order: Order): Partial<DayReport["takings"]> {
  const { totals, transaction, practiceAmount: practice, payment = "cash", tab } = order;
  if (tab) return { ...tab.payments, [tab.isOpen ? "to_collect" : "unpaid"]: tab.unpaid };
  const practiceOnline = transaction?.isPractice ? totals.due : 0;
  const inPerson = order.status === "delivered" ? payment : "to_collect";
  return {
    practice,
    wallet: totals.wallet - (practice - practiceOnline),
    [transaction ? (transaction.method ?? payment) : inPerson]: totals.due - practiceOnline,
  };
}
