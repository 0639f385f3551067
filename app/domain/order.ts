import type { Address } from "./address";
import type { Choice } from "./choice";
import type { Car, Gift } from "./customer";
import { type Currency, type Money, sum } from "./money";
import type { Period } from "./open-state";
import type { LineOptions } from "./options";
import { hasEnded, isCalledOff, type OrderStatus } from "./order-codes";
import type { PaymentMethod, PaymentState } from "./payment";
import type { Funds, Removal } from "./pricing/amend";
import type { CodedCoupon } from "./pricing/coupon";
import type { DocumentFigures } from "./pricing/invoice";
import type { Totals } from "./pricing/totals";
import type { Explanation } from "./reasons";
import type { SellingType } from "./selling-type";
import type { Pin } from "./shape";
import type { PlaceOnTab, RoundTakings } from "./tab";
import type { Subscriber } from "./updates";
import type { Table } from "./venue";

export interface BillLine extends LineOptions {
  /** Its place in the order as placed, from 0. */
  readonly position: number;
  readonly itemId: number;
  readonly name: string;
  readonly size: string;
  readonly note: string;
  readonly count: number;
  readonly total: Money;
  /** What the menu's discount took off, which `total` is already net of. */
  readonly discount: Money;
  /** Whose it is, in a group's order. */
  readonly person?: { readonly id: number; readonly name: string } | undefined;
}

/** Priced lines and their totals, before an order is placed or after. */
export interface Bill {
  readonly currency: Currency;
  readonly lines: readonly BillLine[];
  readonly totals: Totals;
  readonly couponCode: string;
}

export interface Quote extends Bill {
  /** The coupon's terms as they are now. */
  readonly coupon: CodedCoupon | undefined;
}

/** An id alone opens nothing. */
export interface OrderAccess {
  readonly id: number;
  readonly secret: string;
}

interface OrderDestination {
  readonly areaId: number | undefined;
  readonly areaName: string;
  /** The ISO code of the country that it is shipped to, or empty. */
  readonly country: string;
  readonly address: Address;
  readonly pin: Pin | undefined;
}

/** The online payment of an order, a share of a bill or a wallet package. Its id and secret open it. */
export interface Transaction extends OrderAccess {
  readonly businessId: number;
  readonly state: PaymentState;
  readonly amount: Money;
  readonly currency: Currency;
  readonly expiresAt: number;
  /** Of the latest attempt. */
  readonly method: PaymentMethod | undefined;
  readonly gatewayReference: string;
  /** The gateway could not be asked, so an attempt may have succeeded. */
  readonly isUnconfirmed: boolean;
  readonly isPractice: boolean;
  readonly refundCount: number;
  /** What changes to its order have sent back, and how much of that the gateway has confirmed. */
  readonly partRefund: { readonly due: Money; readonly made: Money };
  /** A refund has failed, and waits for the venue's staff. */
  readonly hasFailedRefund: boolean;
  readonly order: OrderAccess | undefined;
  readonly packageName: string;
  /** It pays a share of a table's bill. */
  readonly isForTab: boolean;
  /** The gateway's page, after an attempt has been started. */
  readonly url: string | undefined;
}

/** One change that staff made to a placed order. */
export interface Amendment extends Explanation {
  readonly at: number;
  readonly removed: readonly BillLine[];
  readonly goodwill: Money;
  readonly givenBack: Funds;
}

export interface TaxDocument extends DocumentFigures {
  readonly number: number;
  readonly issuedAt: number;
}

interface Seller {
  readonly name: string;
  readonly address: string;
}

/** The simplified tax invoice of an order as it was placed. Each refund adds a credit note. */
export interface Invoice extends TaxDocument {
  readonly bill: Bill;
  readonly seller: Seller;
  readonly taxId: string;
  readonly creditNotes: readonly (TaxDocument &
    Explanation & { readonly removed: readonly Removal[] })[];
  /** In Saudi Arabia, where an invoice is in Arabic too. */
  readonly arabic:
    | {
        readonly seller: Seller;
        readonly lines: readonly BillLine[];
        readonly taxNames: Readonly<Record<string, string>>;
      }
    | undefined;
}

/** How far an order has come. It says nothing of its customer. */
export interface OrderProgress {
  readonly status: OrderStatus;
  readonly sellingType: SellingType | undefined;
  readonly timeline: readonly { readonly status: OrderStatus; readonly at: number }[];
  readonly transaction: Pick<Transaction, "state"> | undefined;
  readonly slot: Period | undefined;
  /** When it should be ready, or at the door. An order for later has one only once it is delayed. */
  readonly promisedAt: number | undefined;
  /** When its preparation is due, which is at once unless it is for later. */
  readonly prepareAt: number;
  readonly isDelayed: boolean;
  /** Of a rejection or a cancellation. */
  readonly explanation: Explanation;
}

/** The tab that an order is a round of. */
export interface OrderTab extends PlaceOnTab, RoundTakings {}

/** Its lines and totals are as they stand now. */
export interface Order extends Bill, OrderAccess, OrderProgress {
  readonly groupId: number | undefined;
  readonly tab: OrderTab | undefined;
  readonly amendments: readonly Amendment[];
  readonly placedTotal: Money;
  readonly invoice: Invoice | undefined;
  /** What it earns for the wallet as it stands, which is paid once it is completed. */
  readonly cashback: Money;
  /** When the customer last said that they are outside. */
  readonly arrivedAt: number | undefined;
  readonly canUndo: boolean;
  readonly subscribers: readonly Subscriber[];
  readonly reservationNumber: number | undefined;
  /** The party of its reservation did not come. */
  readonly isNoShow: boolean;
  readonly number: number;
  readonly businessId: number;
  readonly branchId: number;
  readonly branchName: string;
  readonly customerId: number | undefined;
  /** What was asked for, to order it again. */
  readonly choices: readonly Choice[];
  readonly transaction: Transaction | undefined;
  readonly placedAt: number;
  readonly name: string;
  readonly phone: string;
  readonly car: Car | undefined;
  readonly table: Table | undefined;
  readonly destination: OrderDestination | undefined;
  readonly gift: Gift | undefined;
  readonly payment: PaymentMethod | undefined;
  /** The reservation that it goes with, which has the same secret. */
  readonly reservationId: number | undefined;
  readonly party: number | undefined;
  readonly isRated: boolean;
  /** What was paid with practice money, for which none was taken. */
  readonly practiceAmount: Money;
  /** Practice money that has gone back to the wallet. */
  readonly practiceReturned: Money;
  readonly note: string;
}

/** It is accepted, and the kitchen need not start on it yet. */
export function isForLater({ status, prepareAt }: OrderProgress, now: number): boolean {
  return status === "accepted" && prepareAt > now;
}

/** All that has gone back to the customer, by changes and by calling the order off. */
export function refundsOf({
  status,
  totals,
  transaction,
  amendments,
}: Order): Record<"online" | "onlinePending" | "wallet" | "cash", Money> {
  const byChanges = (fund: keyof Funds): Money =>
    sum(amendments.map(({ givenBack }) => givenBack[fund]));
  const { state, amount = 0, partRefund = { due: 0, made: 0 } } = transaction ?? {};
  const online = state === "refunded" ? amount : partRefund.made;
  const owed = state === "refunded" || state === "refunding" ? amount : partRefund.due;
  return {
    online,
    onlinePending: owed - online,
    wallet: byChanges("wallet") + (isCalledOff(status) ? totals.wallet : 0),
    cash: byChanges("cash"),
  };
}

/** For the venue's books, in which practice money never counts. */
export function realRefundsOf(order: Order): ReturnType<typeof refundsOf> {
  if (order.tab) return order.tab.refunds;
  const refunds = refundsOf(order);
  return {
    ...refunds,
    ...(order.transaction?.isPractice && { online: 0, onlinePending: 0 }),
    wallet: refunds.wallet - order.practiceReturned,
  };
}

/** It is not yet ready, or for a delivery not yet at the door, so its time still matters. */
export function isAwaited({ status, sellingType }: OrderProgress): boolean {
  return (
    !hasEnded(status) && (sellingType === "delivery" || (status !== "ready" && status !== "out"))
  );
}

/** A round earns its cashback only once its tab is closed, since until then it may go unpaid. */
export function hasEarnedCashback({ status, tab }: Order): boolean {
  return status === "delivered" && !tab?.isOpen;
}

/** For the venue's books, where a round bears the tips and the payments that were made on its tab. */
export function withTabPayments(order: Order): Order {
  if (!order.tab) return order;
  const { totals, placedTotal } = order;
  const { tips, payments } = order.tab;
  const { wallet = 0, practice = 0 } = payments;
  return {
    ...order,
    totals: {
      ...totals,
      tip: tips,
      total: totals.total + tips,
      wallet,
      due: totals.due + tips - wallet,
    },
    placedTotal: placedTotal + tips,
    practiceAmount: practice,
  };
}
