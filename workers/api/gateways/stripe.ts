import Stripe from "stripe";
import { currencyOf } from "~/domain/money";
import { Refused } from "../runtime/refused";
import {
  type Charge,
  GATEWAY_TIMEOUT_MS,
  type Gateway,
  type GatewayKeys,
  type Refund,
} from "./gateway";
import { fromStripeAmount, toStripeAmount } from "./stripe-amounts";

/** Stripe's shortest is thirty minutes. */
const SESSION_SECONDS = 31 * 60;

/** Stripe Checkout. A charge's id is that of its session, and its receipt is the payment intent's. */
export function stripeGateway(
  { secretKey, webhookSecret = "" }: GatewayKeys,
  baseUrl = "https://api.stripe.com",
): Gateway {
  const { hostname: host, port, protocol } = new URL(baseUrl);
  const stripe = new Stripe(secretKey, {
    host,
    port: port || undefined,
    protocol: protocol === "http:" ? "http" : "https",
    timeout: GATEWAY_TIMEOUT_MS,
    maxNetworkRetries: 0,
    telemetry: false,
  });
  const { sessions } = stripe.checkout;
  return {
    async start({ reference, amount, currency, description, returnUrl }) {
      const price = {
        currency: currency.code.toLowerCase(),
        unit_amount: toStripeAmount(amount, currency),
        product_data: { name: description },
      };
      const { id, url } = await sessions.create(
        {
          mode: "payment",
          // Other kinds can take days to settle, and a meal cannot wait for that.
          payment_method_types: ["card"],
          line_items: [{ quantity: 1, price_data: price }],
          client_reference_id: reference,
          success_url: returnUrl,
          cancel_url: returnUrl,
          expires_at: Math.floor(Date.now() / 1000) + SESSION_SECONDS,
        },
        { idempotencyKey: reference },
      );
      if (!url) throw new Error("Stripe gave no page");
      return { id, url };
    },
    check: async (id) => toCharge(await sessions.retrieve(id)),
    close: async (id) => void (await sessions.expire(id)),
    refundsOf: async (charge) =>
      (await stripe.refunds.list({ payment_intent: charge.receipt, limit: 100 })).data.map((each) =>
        toRefund(each, charge),
      ),
    async refund(charge, amount, idempotencyKey) {
      const request = {
        payment_intent: charge.receipt,
        amount: toStripeAmount(amount, charge.currency),
      };
      return toRefund(await stripe.refunds.create(request, { idempotencyKey }), charge);
    },
    refundsCanBounce: true,
    async readNotice(body, headers) {
      const { data } = await stripe.webhooks
        .constructEventAsync(body, headers.get("Stripe-Signature") ?? "", webhookSecret)
        .catch(() => {
          throw new Refused("unauthorized", "The signature is wrong, or too old");
        });
      const subject = data.object;
      if (!("object" in subject)) return undefined;
      if (subject.object === "checkout.session") return { chargeId: subject.id };
      const intent =
        (subject.object === "refund" || subject.object === "charge") &&
        idOf(subject.payment_intent);
      return intent ? { refundOf: intent } : undefined;
    },
  };
}

function toCharge(session: Stripe.Checkout.Session): Charge {
  const { id, status, payment_status, payment_intent: intent } = session;
  const currency = currencyOf(session.currency ?? "");
  return {
    id,
    state: (payment_status === "paid" && "captured") || (status === "expired" ? "failed" : "open"),
    reference: session.client_reference_id ?? "",
    amount: fromStripeAmount(session.amount_total ?? 0, currency),
    currency,
    receipt: idOf(intent),
  };
}

function idOf(intent: string | Stripe.PaymentIntent | null): string {
  return typeof intent === "string" ? intent : (intent?.id ?? "");
}

const REFUND_STATES = new Map<string | null, Refund["state"]>([
  ["succeeded", "done"],
  ["pending", "pending"],
  ["requires_action", "pending"],
  ["failed", "failed"],
  ["canceled", "failed"],
]);

function toRefund({ status, amount }: Stripe.Refund, { currency }: Charge): Refund {
  const state = REFUND_STATES.get(status);
  return {
    state: state ?? "pending",
    amount: fromStripeAmount(amount, currency),
    unknownStatus: state ? undefined : String(status),
  };
}
