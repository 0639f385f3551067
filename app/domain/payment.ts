import type { Money } from "./money";

export const PAYMENT_TYPE = {
  cash: 2,
  card: 8,
  online: 1,
  knet: 4,
  mada: 5,
  benefit: 7,
  apple_pay: 6,
  later: 3,
} as const;

export type PaymentMethod = keyof typeof PAYMENT_TYPE;

/** In the order in which they are offered. The first is the default. */
export const PAYMENT_METHODS = Object.keys(PAYMENT_TYPE) as PaymentMethod[];

/** Paid on a gateway's own page, before the order reaches the kitchen. */
export type OnlineMethod = Exclude<PaymentMethod, "cash" | "card" | "later">;

export const PAYMENT_STATES = [
  "awaiting",
  "paid",
  "failed",
  "expired",
  "refunding",
  "refunded",
] as const;

export type PaymentState = (typeof PAYMENT_STATES)[number];

/** Why a payment needs a person: its refund failed or is over a day late, or the gateway's answer is not understood. */
export const PAYMENT_PROBLEMS = ["refund_failed", "refund_late", "unknown_status"] as const;

export type PaymentProblem = (typeof PAYMENT_PROBLEMS)[number];

/** The amounts that a gateway can charge exactly. */
export interface AmountTerms {
  readonly step: Money;
  readonly minimum: Money;
}

/** A method is listed once for each gateway that takes it. */
export interface OnlineTerms extends AmountTerms {
  readonly method: OnlineMethod;
}

export function paymentMethodOf(type: number): PaymentMethod | undefined {
  return PAYMENT_METHODS.find((method) => PAYMENT_TYPE[method] === type);
}

export function isOnline(method: PaymentMethod | undefined): method is OnlineMethod {
  return method !== undefined && method !== "cash" && method !== "card" && method !== "later";
}

/** A failed payment can be tried again until it expires. */
export function isPayable(state: PaymentState | undefined): boolean {
  return state === "awaiting" || state === "failed";
}

/** A selling type may rule out cash, or every kind of card, among the methods that its venue takes. */
export function allowedPayments(
  taken: readonly PaymentMethod[],
  { cash, credit }: { cash: boolean; credit: boolean },
): PaymentMethod[] {
  const isAllowed = (method: PaymentMethod): boolean =>
    method === "later" || (method === "cash" ? cash : credit);
  return PAYMENT_METHODS.filter((method) => taken.includes(method) && isAllowed(method));
}

export function fitsAmount({ step, minimum }: AmountTerms, amount: Money): boolean {
  return amount >= minimum && amount % step === 0;
}

/** An amount is never rounded to suit a gateway: the method is left out instead. */
export function methodsForAmount(
  methods: readonly PaymentMethod[],
  terms: readonly OnlineTerms[],
  amount: Money,
): PaymentMethod[] {
  return methods.filter(
    (method) =>
      !isOnline(method) || terms.some((each) => each.method === method && fitsAmount(each, amount)),
  );
}
