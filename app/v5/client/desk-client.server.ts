import type { z } from "zod";
import type { Order } from "~/domain/order";
import type { Reservation } from "~/domain/reservation";
import type { Tab } from "~/domain/tab";
import { doneAnswer } from "../contract/account";
import {
  boardAnswer,
  DESK_FEATURES,
  type DeskFeature,
  laterAnswer,
  reservationDayAnswer,
  type StockRequest,
  stockAnswer,
  type WirePaymentProblem,
} from "../contract/desk";
import { feedbackAnswer } from "../contract/feedback";
import type { AmendRequest, DelayRequest, StatusRequest } from "../contract/order-changes";
import { accountsAnswer, resetLinkAnswer, type WireFoundAccount } from "../contract/recovery";
import { tabsAnswer } from "../contract/tab";
import type { PushSubscriptionFields } from "../contract/updates";
import { readOrder, readOrders, toOrder } from "../read/order";
import { type ClosedDay, readReport } from "../read/report";
import { toReservation } from "../read/reservation";
import { readTab, toCalls, toTab } from "../read/tab";
import { type Send, SLOW_CALL_MS } from "./send";
import { apiPath } from "./transport.server";

export type DeskKind = "orders" | "reservations";

export interface BoardHead {
  readonly referenceId: string;
  /** Empty at a server that keeps none. */
  readonly version: string;
  readonly features: readonly DeskFeature[];
  readonly pausedUntil: number | undefined;
  /** Whether practice money counts. */
  readonly isPractising: boolean;
  readonly pushDevices: readonly string[];
}

export interface Board extends BoardHead {
  /** It is the version that was seen, and has no lists. */
  readonly isUnchanged: boolean;
  readonly orders: readonly Order[];
  readonly reservations: readonly Reservation[];
  readonly endedReservations: readonly Reservation[];
  readonly laterCount: number;
  readonly paymentProblems: readonly WirePaymentProblem[];
  /** Those that are open. */
  readonly tabs: readonly (Pick<Tab, "id" | "calls"> & {
    readonly tableName: string;
    readonly sharesToCollect: readonly number[];
  })[];
}

type TabChange =
  "record" | "collect" | "undo" | "release" | "answer" | "move" | "merge" | "close" | "reopen";

export interface DayList<Entry> {
  readonly day: string;
  readonly days: readonly { readonly day: string; readonly count: number }[];
  readonly entries: readonly Entry[];
  readonly hasMore: boolean;
}

function readBoard(answer: unknown): Board {
  const wire = boardAnswer.parse(answer);
  return {
    referenceId: wire.reference_id,
    version: wire.version,
    features: DESK_FEATURES.filter((name) => wire.features.includes(name)),
    pausedUntil: wire.paused_until ? Date.parse(wire.paused_until) : undefined,
    isPractising: wire.practising,
    pushDevices: wire.push_devices,
    isUnchanged: wire.unchanged,
    orders: wire.orders.map(toOrder),
    reservations: wire.reservations.map(toReservation),
    endedReservations: wire.ended_reservations.map(toReservation),
    laterCount: wire.later_orders,
    paymentProblems: wire.payment_problems,
    tabs: wire.tabs.map(({ id, table_name, calls, shares_to_collect }) => ({
      id,
      tableName: table_name,
      calls: toCalls(calls),
      sharesToCollect: shares_to_collect,
    })),
  };
}

function dayQuery(day: string | undefined, page?: number): URLSearchParams {
  return new URLSearchParams({ ...(day && { day }), ...(page && { page: String(page) }) });
}

/** Its token is a desk's key. Each change has one effect however often it is sent. */
export class DeskClient {
  constructor(private readonly send: Send) {}

  board(seen = ""): Promise<Board> {
    return this.send(readBoard, { path: apiPath`desk/board?live=true&seen=${seen}` });
  }

  head(): Promise<BoardHead> {
    return this.send(readBoard, { path: "desk/board?head=true" });
  }

  later(day: string | undefined, page: number): Promise<DayList<Order>> {
    const read = (answer: unknown): DayList<Order> => {
      const { orders, has_more, ...days } = laterAnswer.parse(answer);
      return { ...days, entries: orders.map(toOrder), hasMore: has_more };
    };
    return this.send(read, { path: `desk/later?${dayQuery(day, page)}` });
  }

  reservationsOn(day: string | undefined, page: number): Promise<DayList<Reservation>> {
    const read = (answer: unknown): DayList<Reservation> => {
      const { reservations, has_more, ...days } = reservationDayAnswer.parse(answer);
      return { ...days, entries: reservations.map(toReservation), hasMore: has_more };
    };
    return this.send(read, { path: `desk/reservations?${dayQuery(day, page)}` });
  }

  findOrders(query: string, page: number): Promise<{ orders: Order[]; hasMore: boolean }> {
    return this.send(readOrders, { path: "desk/orders/find", body: { query, page } });
  }

  report(day: string | undefined): Promise<ClosedDay> {
    return this.send(readReport, { path: `desk/report?${dayQuery(day)}`, timeoutMs: SLOW_CALL_MS });
  }

  order(id: number): Promise<Order> {
    return this.send(readOrder, { path: apiPath`desk/orders/${id}` });
  }

  move(kind: DeskKind, id: number, body: StatusRequest): Promise<unknown> {
    return this.send(doneAnswer.parse, { path: apiPath`desk/${kind}/${id}/status`, body });
  }

  undo(kind: DeskKind, id: number, status: number): Promise<unknown> {
    return this.send(doneAnswer.parse, {
      path: apiPath`desk/${kind}/${id}/undo`,
      body: { status },
    });
  }

  delay(id: number, body: DelayRequest): Promise<unknown> {
    return this.send(doneAnswer.parse, { path: apiPath`desk/orders/${id}/delay`, body });
  }

  amend(id: number, body: AmendRequest): Promise<Order> {
    return this.send(readOrder, { path: apiPath`desk/orders/${id}/amend`, body });
  }

  tabs(): Promise<Tab[]> {
    return this.send((answer) => tabsAnswer.parse(answer).tabs.map(toTab), { path: "desk/tabs" });
  }

  tab(id: number): Promise<Tab> {
    return this.send(readTab, { path: apiPath`desk/tabs/${id}` });
  }

  changeTab(id: number, change: TabChange, body: object): Promise<unknown> {
    return this.send(doneAnswer.parse, {
      path: apiPath`desk/tabs/${id}/${change}`,
      body,
      timeoutMs: SLOW_CALL_MS,
    });
  }

  subscribe(body: PushSubscriptionFields): Promise<unknown> {
    return this.send(doneAnswer.parse, { path: "desk/subscribe", body });
  }

  unsubscribe(endpoint: string): Promise<unknown> {
    return this.send(doneAnswer.parse, { path: "desk/unsubscribe", body: { endpoint } });
  }

  /** 0 resumes, and null pauses until then. */
  pause(minutes: number | null): Promise<unknown> {
    return this.send(doneAnswer.parse, { path: "desk/pause", body: { minutes } });
  }

  stock(): Promise<z.output<typeof stockAnswer>> {
    return this.send(stockAnswer.parse, { path: "desk/items" });
  }

  setStock(kind: "items" | "options", id: number, body: StockRequest): Promise<unknown> {
    return this.send(doneAnswer.parse, { path: apiPath`desk/${kind}/${id}`, body });
  }

  answerPaymentProblem(id: number, answer: "retry" | "settle"): Promise<unknown> {
    return this.send(doneAnswer.parse, {
      path: apiPath`desk/payment-problems/${id}/${answer}`,
      body: {},
    });
  }

  async findAccounts(phone: string): Promise<WireFoundAccount[]> {
    return (await this.send(accountsAnswer.parse, { path: "desk/customers/find", body: { phone } }))
      .accounts;
  }

  /** Its path on the storefront. */
  async makeResetLink(id: number): Promise<string> {
    return (
      await this.send(resetLinkAnswer.parse, { path: "desk/customers/reset-link", body: { id } })
    ).path;
  }

  releasePhone(id: number): Promise<unknown> {
    return this.send(doneAnswer.parse, { path: "desk/customers/release-phone", body: { id } });
  }

  feedback(page: number): Promise<z.output<typeof feedbackAnswer>> {
    return this.send(feedbackAnswer.parse, { path: apiPath`desk/feedback?page=${page}` });
  }
}
