import { z } from "zod";
import { currencyOf, fromDecimal, toDecimal } from "~/domain/money";
import type { OnlineMethod } from "~/domain/payment";
import { parsePhone } from "~/domain/phone";
import { amount, asStructure, text } from "~/v5/contract/values";
import { Refused } from "../runtime/refused";
import { bytesOf, fromHex } from "../secrets/digest";
import {
  type Charge,
  GATEWAY_TIMEOUT_MS,
  type Gateway,
  type GatewayKeys,
  type Refund,
  type TermsOf,
} from "./gateway";

const CURRENCIES = "AED BHD EGP EUR GBP JOD KWD OMR QAR SAR USD".split(" ");

const SOURCES: Readonly<Record<OnlineMethod, { id: string; currencies: readonly string[] }>> = {
  online: { id: "src_card", currencies: CURRENCIES },
  apple_pay: { id: "src_apple_pay", currencies: CURRENCIES },
  knet: { id: "src_kw.knet", currencies: ["KWD"] },
  mada: { id: "src_sa.mada", currencies: ["SAR"] },
  benefit: { id: "src_bh.benefit", currencies: ["BHD"] },
};

/** Without underscores, since Tap's pages spell both TIMEDOUT and TIMED_OUT. */
const FAILED = "ABANDONED CANCELLED FAILED DECLINED RESTRICTED REJECTED VOID TIMEDOUT".split(" ");
const UNDER_WAY = "INITIATED INPROGRESS PENDING AUTHORIZED ACCEPTED".split(" ");

/** Tap adds statuses. One that is not known counts as under way, and is passed on for staff to see. */
function judge(
  status: string,
  success: string,
): { outcome?: "succeeded" | "failed"; unknownStatus?: string } {
  const name = status.toUpperCase().replace(/[^A-Z]/g, "");
  if (name === success) return { outcome: "succeeded" };
  if (FAILED.includes(name)) return { outcome: "failed" };
  return UNDER_WAY.includes(name) ? {} : { unknownStatus: status || "?" };
}

const tapCharge = z.object({
  id: z.string(),
  status: z.string(),
  amount,
  currency: z.string(),
  reference: z.object({ order: text, gateway: text, payment: text }).prefault({}),
  transaction: z.object({ url: text, created: text }).prefault({}),
});

const tapRefund = z.object({ charge_id: text, status: z.string(), amount });

export const tapTerms: TermsOf = (method, currency) =>
  SOURCES[method].currencies.includes(currency.code)
    ? { step: 1, minimum: fromDecimal(0.1, currency) }
    : undefined;

export function tapGateway(
  { secretKey }: GatewayKeys,
  webhookUrl: string | undefined,
  baseUrl = "https://api.tap.company",
): Gateway {
  const call = async (path: string, body?: object, language = "en"): Promise<unknown> => {
    const response = await fetch(new URL(`/v2/${path}`, baseUrl), {
      method: body ? "POST" : "GET",
      headers: {
        Authorization: `Bearer ${secretKey}`,
        "Content-Type": "application/json",
        lang_code: language,
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(GATEWAY_TIMEOUT_MS),
    });
    const answer = await response.text();
    // An empty list may come as an error.
    if (path === "refunds/list" && response.status < 500 && /refunds? not found/i.test(answer))
      return { refunds: [] };
    if (!response.ok) throw new Error(`Tap answered ${response.status}`);
    return JSON.parse(answer);
  };
  return {
    async start({ reference, method, amount, currency, description, payer, language, returnUrl }) {
      const dialCode = parsePhone(payer.phone, "")?.dialCode ?? "";
      const charge = {
        amount: toDecimal(amount, currency),
        currency: currency.code,
        description,
        customer: {
          first_name: payer.name || payer.phone,
          phone: { country_code: dialCode.slice(1), number: payer.phone.slice(dialCode.length) },
        },
        source: { id: SOURCES[method].id },
        reference: { order: reference, transaction: reference, idempotent: reference },
        redirect: { url: returnUrl },
        post: webhookUrl && { url: webhookUrl },
      };
      const { id, transaction } = tapCharge.parse(
        await call("charges", charge, language === "ar" ? "ar" : "en"),
      );
      if (!transaction.url) throw new Error("Tap gave no page");
      return { id, url: transaction.url };
    },
    check: async (id) => toCharge(tapCharge.parse(await call(`charges/${encodeURIComponent(id)}`))),
    // Tap cannot cancel a charge. It lapses by itself, and a late capture is refunded.
    close: async () => undefined,
    async refundsOf(charge) {
      const { refunds } = z
        .object({ refunds: z.array(tapRefund) })
        .parse(await call("refunds/list", { charges: [charge.id], limit: 50 }));
      return refunds
        .filter(({ charge_id }) => charge_id === charge.id)
        .map((each) => toRefund(each, charge));
    },
    async refund(charge, amount, idempotent) {
      const { id, currency } = charge;
      const request = {
        charge_id: id,
        amount: toDecimal(amount, currency),
        currency: currency.code,
        reason: "requested_by_customer",
        reference: { idempotent },
      };
      return toRefund(tapRefund.parse(await call("refunds", request)), charge);
    },
    readNotice: async (body, headers) => ({
      chargeId: await signedChargeId(secretKey, body, headers.get("hashstring") ?? ""),
    }),
  };
}

function toCharge({
  id,
  status,
  amount,
  currency: code,
  reference,
}: z.output<typeof tapCharge>): Charge {
  const currency = currencyOf(code);
  const { outcome = "open", unknownStatus } = judge(status, "CAPTURED");
  return {
    id,
    state: outcome === "succeeded" ? "captured" : outcome,
    unknownStatus,
    reference: reference.order,
    amount: fromDecimal(amount, currency),
    currency,
    receipt: reference.payment || id,
  };
}

function toRefund({ status, amount }: z.output<typeof tapRefund>, { currency }: Charge): Refund {
  const { outcome = "pending", unknownStatus } = judge(status, "REFUNDED");
  return {
    state: outcome === "succeeded" ? "done" : outcome,
    unknownStatus,
    amount: fromDecimal(amount, currency),
  };
}

async function signedChargeId(secretKey: string, body: string, signature: string): Promise<string> {
  const charge = tapCharge.safeParse(asStructure(body)).data;
  const key = await crypto.subtle.importKey(
    "raw",
    bytesOf(secretKey),
    { name: "HMAC", hash: "SHA-256" },
    false,
    ["verify"],
  );
  if (
    charge &&
    (await crypto.subtle.verify("HMAC", key, fromHex(signature), bytesOf(signedText(charge))))
  )
    return charge.id;
  throw new Refused("unauthorized", "The signature is wrong");
}

function signedText({
  id,
  amount,
  currency,
  reference,
  status,
  transaction,
}: z.output<typeof tapCharge>): string {
  const fields = {
    id,
    amount: amount.toFixed(currencyOf(currency).digits),
    currency,
    gateway_reference: reference.gateway,
    payment_reference: reference.payment,
    status,
    created: transaction.created,
  };
  return Object.entries(fields)
    .map(([name, value]) => `x_${name}${value}`)
    .join("");
}
