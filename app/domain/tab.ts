import { MINUTE_MS } from "./duration";
import type { Currency, Money } from "./money";
import type { Bill, OrderAccess } from "./order";
import type { OrderStatus } from "./order-codes";
import type { Member, Membership } from "./party";
import { PAYMENT_METHODS } from "./payment";
import type { Table } from "./venue";

export const SHARE_METHODS = [...PAYMENT_METHODS, "wallet"] as const;

export type ShareMethod = (typeof SHARE_METHODS)[number];

/** A share is held until it is paid. One that fails, expires or is given up is released. */
export const SHARE_STATES = ["held", "paid", "released"] as const;

export const TABLE_CALLS = ["waiter", "bill"] as const;

export type TableCall = (typeof TABLE_CALLS)[number];

/** How long a table waits on an unanswered call before it can ring again. */
export const CALL_REPEAT_MS = 2 * MINUTE_MS;

/** A line of one of a tab's rounds. */
export interface LineOnTab {
  readonly orderId: number;
  readonly position: number;
}

export interface ShareFigures {
  readonly id: number;
  readonly state: (typeof SHARE_STATES)[number];
  readonly method: ShareMethod;
  readonly amount: Money;
  readonly tip: Money;
  /** It comes off the amount first, and then off the tip. */
  readonly refunded: Money;
  /** Of an equal share, how many there are. */
  readonly ways: number | null;
  readonly lines: readonly LineOnTab[];
  readonly createdAt: number;
}

/** A part of a tab's bill that someone has paid, or is paying. */
export interface Share extends ShareFigures {
  /** Nothing, for one that staff entered themselves. */
  readonly memberId: number | undefined;
  readonly isPractice: boolean;
  /** Its online payment, for its own payer alone. */
  readonly payment: OrderAccess | undefined;
}

export interface RoundFigures {
  readonly id: number;
  readonly placedAt: number;
  /** By position. They add up to what the round is owed, which is nothing once it is called off. */
  readonly lineShares: readonly Money[];
  /** By position, the member whose line it is. A group's round has the lines of several. */
  readonly lineMembers: readonly (number | undefined)[];
}

/** One order on a tab. */
export interface Round extends RoundFigures, Bill {
  readonly number: number;
  readonly memberId: number | undefined;
  readonly status: OrderStatus;
  readonly name: string;
}

/** All that a share is worked out from. Rounds and shares are in the order of their making. */
export interface TabFigures {
  readonly currency: Currency;
  readonly rounds: readonly RoundFigures[];
  readonly shares: readonly ShareFigures[];
}

export interface Tab extends TabFigures {
  readonly id: number;
  readonly isOpen: boolean;
  readonly table: Table;
  readonly openedAt: number;
  readonly rounds: readonly Round[];
  readonly shares: readonly Share[];
  readonly members: readonly (Member & { readonly isRemoved: boolean })[];
  /** The member who is asking. The desk is none. */
  readonly self: Member | undefined;
  readonly invitation: string | undefined;
  /** When each call that staff have yet to answer was last made. */
  readonly calls: Readonly<Partial<Record<TableCall, number>>>;
}

/** The tab that an order is on. */
export interface PlaceOnTab {
  readonly id: number;
  readonly isOpen: boolean;
  /** The place there of whoever is asking, while they have one. */
  readonly membership: Membership | undefined;
}

/** What a tab's payments mean for one of its rounds, in the venue's books. */
export interface RoundTakings {
  /** With `unpaid`, they add up to the round's total and `tips`. */
  readonly payments: Readonly<Partial<Record<ShareMethod | "practice", Money>>>;
  readonly unpaid: Money;
  /** The whole tab's tips and refunds stand on one of its rounds. */
  readonly tips: Money;
  readonly refunds: Readonly<Record<"online" | "onlinePending" | "wallet" | "cash", Money>>;
}
