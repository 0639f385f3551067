import type { Line } from "./dishes";
import type { ChangePlan, Plan } from "./plans";

/** What a checkout form shows. Here and below, amounts are in fils. */
export interface Bill {
  lines: Line[];
  hasCoupon: boolean;
  due: number;
}

export interface Change {
  remove: { line: number; quantity: number }[];
  goodwill: number;
  reason: ChangePlan["reason"];
}

/** All that the desks sent from one sight of an order, with the total that each was told. */
export interface Round {
  answers: { change: Change; isGranted: boolean; total?: number }[];
  isAfterHandOver: boolean;
  /** The order was being called off at the same moment. */
  isRacing: boolean;
}

/** One order as its customer and the staff know it. */
export interface Entry {
  plan: Plan;
  phone: string;
  /** That of the form whose button they last pressed. */
  bill?: Bill;
  /** Its id on the page that confirmed it. One that was left unpaid has none. */
  confirmedId?: number;
  /** The statuses that customer or staff asked for, and those that they were told it took. */
  asked: number[];
  granted: number[];
  rounds: Round[];
  /** The reason that staff gave, if they removed all of it. */
  emptiedFor?: Change["reason"];
}

/** What happened as the people saw it, kept apart from the server for the audit to hold it against. */
export class Diary {
  /** By the note on the order, which no other has. */
  readonly orders = new Map<string, Entry>();
  /** The phone of each top-up that was paid. */
  readonly topUps: string[] = [];
  /** The gateway's page of each charge that was paid. */
  readonly paidAt = new Set<string>();
  /** When the line went dead during each order's checkout, by its note. */
  readonly cutOffAt = new Map<string, number>();
  /** The lowest stock count that a desk has read of each thing, by its name. */
  readonly lowestCounts: Record<string, number> = {};
  readonly counts: Record<string, number> = {};

  count(event: string) {
    this.counts[event] = (this.counts[event] ?? 0) + 1;
  }
}
