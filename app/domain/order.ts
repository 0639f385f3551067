import type { Address } from "./address";
import type { Choice } from "./choice";
import type { Car, Gift } from "./customer";
import type { Currency, Money } from "./money";
import type { Period } from "./open-state";
import type { OrderStatus } from "./order-codes";
import type { PaymentMethod, PaymentState } from "./payment";
import type { CodedCoupon } from "./pricing/coupon";
import type { Totals } from "./pricing/price-order";
import type { SellingType } from "./selling-type";
import type { Pin } from "./shape";
import type { Table } from "./venue";

interface BillLine {
  readonly name: string;
  readonly size: string;
  readonly modifiers: readonly { name: string; quantity: number }[];
  readonly note: string;
  readonly count: number;
  readonly total: Money;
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

/** The online payment of an order or of a wallet package. Its id and secret open it. */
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
  readonly refundCount: number;
  /** A refund has failed, and waits for the venue's staff. */
  readonly hasFailedRefund: boolean;
  readonly order: OrderAccess | undefined;
  readonly packageName: string;
  /** The gateway's page, after an attempt has been started. */
  readonly url: string | undefined;
}

export interface Order extends Bill, OrderAccess {
  readonly number: number;
  readonly businessId: number;
  readonly branchId: number;
  readonly branchName: string;
  readonly customerId: number | undefined;
  /** What was asked for, to order it again. */
  readonly choices: readonly Choice[];
  readonly timeline: readonly { readonly status: OrderStatus; readonly at: number }[];
  readonly transaction: Transaction | undefined;
  readonly status: OrderStatus;
  readonly sellingType: SellingType | undefined;
  readonly placedAt: number;
  readonly name: string;
  readonly phone: string;
  readonly car: Car | undefined;
  readonly table: Table | undefined;
  readonly destination: OrderDestination | undefined;
  readonly gift: Gift | undefined;
  readonly slot: Period | undefined;
  /** When an order for now should be ready, or at the door. */
  readonly promisedAt: number | undefined;
  readonly payment: PaymentMethod | undefined;
  /** The reservation that it goes with, which has the same secret. */
  readonly reservationId: number | undefined;
  readonly party: number | undefined;
  readonly isRated: boolean;
  /** What was paid with practice money, for which none was taken. */
  readonly practiceAmount: Money;
  readonly note: string;
}
