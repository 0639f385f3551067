import type { Currency, Money } from "~/domain/money";
import type { AmountTerms, OnlineMethod } from "~/domain/payment";

export interface GatewayKeys {
  readonly secretKey: string;
  readonly webhookSecret?: string | undefined;
}

export interface ChargeRequest {
  /** Ours, and different for each attempt. */
  readonly reference: string;
  readonly method: OnlineMethod;
  readonly amount: Money;
  readonly currency: Currency;
  readonly description: string;
  readonly payer: { readonly name: string; readonly phone: string };
  readonly language: string;
  readonly returnUrl: string;
}

/** A charge as the gateway has it now. */
export interface Charge {
  readonly id: string;
  readonly state: "open" | "failed" | "captured";
  readonly reference: string;
  readonly amount: Money;
  readonly currency: Currency;
  /** What the customer's bank and the gateway's support know it by. */
  readonly receipt: string;
  /** The gateway's own status, if Sufra does not know it. The charge then counts as open. */
  readonly unknownStatus?: string | undefined;
}

export interface Refund {
  readonly state: "pending" | "done" | "failed";
  readonly amount: Money;
  /** As for a charge. The refund then counts as pending. */
  readonly unknownStatus?: string | undefined;
}

/** What a webhook is about: a charge, or the refund of the charge with that receipt. */
type Notice = { readonly chargeId: string } | { readonly refundOf: string };

/** A hosted payment page: no card data passes through us. A method throws if it gets no answer. */
export interface Gateway {
  start(request: ChargeRequest): Promise<{ id: string; url: string }>;
  check(id: string): Promise<Charge>;
  /** Stops an open charge from being paid, where the gateway can. */
  close(id: string): Promise<void>;
  refundsOf(charge: Charge): Promise<Refund[]>;
  refund(charge: Charge, amount: Money, idempotencyKey: string): Promise<Refund>;
  /** Whether a refund that has succeeded can still fail, when the customer's bank sends it back. */
  readonly refundsCanBounce?: boolean;
  /** It refuses a webhook that is not signed. */
  readNotice(body: string, headers: Headers): Promise<Notice | undefined>;
}

/** Nothing, if the gateway does not take that method in that currency. */
export type TermsOf = (method: OnlineMethod, currency: Currency) => AmountTerms | undefined;

export const GATEWAY_TIMEOUT_MS = 6000;
