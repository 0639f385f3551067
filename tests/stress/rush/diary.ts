import type { Plan } from "./plans";

/** One order as its customer knows it. */
export interface Entry {
  plan: Plan;
  phone: string;
  /** The amount on the button that they last pressed, in fils. */
  due: number;
  /** Its id on the page that confirmed it. One that was left unpaid has none. */
  confirmedId?: number;
  /** The statuses that customer or staff asked for, and those that they were told it took. */
  asked: number[];
  granted: number[];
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
  readonly counts: Record<string, number> = {};

  count(event: string) {
    this.counts[event] = (this.counts[event] ?? 0) + 1;
  }
}
