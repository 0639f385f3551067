import type { z } from "zod";
import type { Order } from "~/domain/order";
import type { Reservation } from "~/domain/reservation";
import { doneAnswer } from "../contract/account";
import { boardAnswer, stockAnswer, type WirePaymentProblem } from "../contract/desk";
import { feedbackAnswer } from "../contract/feedback";
import { accountsAnswer, resetLinkAnswer, type WireFoundAccount } from "../contract/recovery";
import { readOrder, toOrder } from "../read/order";
import { toReservation } from "../read/reservation";
import type { Send } from "./send";
import { apiPath } from "./transport.server";

export interface Board {
  readonly referenceId: string;
  readonly pausedUntil: number | undefined;
  /** Whether practice money counts. */
  readonly isPractising: boolean;
  readonly orders: readonly Order[];
  readonly reservations: readonly Reservation[];
  readonly paymentProblems: readonly WirePaymentProblem[];
}

function readBoard(answer: unknown): Board {
  const { reference_id, paused_until, orders, reservations, payment_problems, practising } =
    boardAnswer.parse(answer);
  return {
    referenceId: reference_id,
    pausedUntil: paused_until ? Date.parse(paused_until) : undefined,
    isPractising: practising,
    paymentProblems: payment_problems,
    orders: orders.map(toOrder),
    reservations: reservations.map(toReservation),
  };
}

/** Its token is a desk's key. Each change has one effect however often it is sent. */
export class DeskClient {
  constructor(private readonly send: Send) {}

  board(): Promise<Board> {
    return this.send(readBoard, { path: "desk/board" });
  }

  order(id: number): Promise<Order> {
    return this.send(readOrder, { path: apiPath`desk/orders/${id}` });
  }

  move(kind: "orders" | "reservations", id: number, status: number): Promise<unknown> {
    return this.send(doneAnswer.parse, {
      path: apiPath`desk/${kind}/${id}/status`,
      body: { status },
    });
  }

  /** 0 resumes, and null pauses until then. */
  pause(minutes: number | null): Promise<unknown> {
    return this.send(doneAnswer.parse, { path: "desk/pause", body: { minutes } });
  }

  stock(): Promise<z.output<typeof stockAnswer>> {
    return this.send(stockAnswer.parse, { path: "desk/items" });
  }

  markSoldOut(id: number, isSoldOut: boolean): Promise<unknown> {
    return this.send(doneAnswer.parse, {
      path: apiPath`desk/items/${id}`,
      body: { sold_out: isSoldOut },
    });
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
