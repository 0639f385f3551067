import { createRoute } from "@hono/zod-openapi";
import { and, eq } from "drizzle-orm";
import type { Context } from "hono";
import type { z } from "zod";
import { DEFAULT_LANGUAGE } from "~/domain/language";
import {
  payRequest,
  practiceRequest,
  purchaseRequest,
  transactionAnswer,
  type WireTransaction,
} from "~/v5/contract/transaction";
import { pickText } from "~/v5/venue-file/values";
import { requireCustomer } from "../auth/tokens";
import { orders } from "../db/tables/orders";
import { payments } from "../db/tables/payments";
import { isPractising } from "../gateways/accounts";
import { movePracticeCharge } from "../gateways/practice";
import { answers, bySecret, json, NEEDS_TOKEN, post } from "../http/openapi";
import { type ApiEnv, createRouter } from "../http/router";
import { type Payment, paymentWithId, requirePayment } from "../ledger/payments";
import { wireTransaction } from "../ledger/wire-transaction";
import { Refused } from "../runtime/refused";
import { startAttempt } from "./pay";
import { endUnpaid, settlePayment } from "./settle";
import { orderPackage } from "./wallet-packages";

export const paymentRoutes = createRouter();

const PATH = "/webapp/transaction/{id}/{ref}";
const responses = answers(transactionAnswer);
const OWN_POST = { method: "post", "x-sufra": true, responses } as const;

function paymentAt(
  context: Context<ApiEnv>,
  { id, ref }: z.output<typeof bySecret>,
): Promise<Payment> {
  return requirePayment(context.var.services.db, and(eq(payments.ref, ref), eq(payments.id, id)));
}

async function answerWith(
  context: Context<ApiEnv>,
  paymentId: number,
  more: Partial<WireTransaction> = {},
): Promise<{ transaction: WireTransaction }> {
  const {
    services: { db },
    language,
  } = context.var;
  const payment = await paymentWithId(db, paymentId);
  const order = await db
    .select({ id: orders.id, ref: orders.ref })
    .from(orders)
    .where(eq(orders.id, payment.orderId ?? 0))
    .get();
  const name = pickText(payment.purchase?.name, language ? [language] : [], DEFAULT_LANGUAGE).text;
  return {
    transaction: {
      ...wireTransaction(payment, { order: order ?? null, package_name: name }),
      ...more,
    },
  };
}

paymentRoutes.openapi(
  createRoute({
    method: "get",
    path: PATH,
    summary: "An online payment, after asking its gateway",
    request: { params: bySecret },
    responses,
  }),
  async (context) => {
    const { payment, isConfirmed } = await settlePayment(
      context.var.services,
      await paymentAt(context, context.req.valid("param")),
    );
    return context.json(await answerWith(context, payment.id, { unconfirmed: !isConfirmed }), 200);
  },
);

paymentRoutes.openapi(
  createRoute({
    ...OWN_POST,
    path: `${PATH}/pay`,
    summary: "Start an attempt, unless it is paid or over, and give the gateway's page",
    request: { params: bySecret, body: json(payRequest) },
  }),
  async (context) => {
    const { services, language } = context.var;
    const payment = await paymentAt(context, context.req.valid("param"));
    const url = await startAttempt(services, payment, context.req.valid("json"), language);
    return context.json(await answerWith(context, payment.id, { url }), 200);
  },
);

paymentRoutes.openapi(
  createRoute({
    ...OWN_POST,
    path: `${PATH}/abandon`,
    summary: "End it and cancel its order, unless it is paid",
    request: { params: bySecret },
  }),
  async (context) => {
    const { services } = context.var;
    const { payment } = await settlePayment(
      services,
      await paymentAt(context, context.req.valid("param")),
    );
    await endUnpaid(services.db, payment.id);
    return context.json(await answerWith(context, payment.id), 200);
  },
);

paymentRoutes.openapi(
  createRoute({
    ...OWN_POST,
    path: `${PATH}/practice`,
    summary: "Approve or decline its practice attempt, in a local run",
    request: { params: bySecret, body: json(practiceRequest) },
  }),
  async (context) => {
    const { services } = context.var;
    const payment = await paymentAt(context, context.req.valid("param"));
    const attempt = payment.attempts.at(-1);
    if (attempt?.gateway !== "practice" || !(await isPractising(services, payment.businessId)))
      throw new Refused("not_found", "There is no practice attempt");
    await movePracticeCharge(
      services.db,
      attempt.chargeId,
      "open",
      context.req.valid("json").approve ? "captured" : "failed",
    );
    return context.json(await answerWith(context, payment.id), 200);
  },
);

paymentRoutes.openapi(
  post(
    "/webapp/wallet/purchase",
    "Open the payment for a wallet package",
    purchaseRequest,
    transactionAnswer,
    { ...NEEDS_TOKEN, "x-sufra": true },
  ),
  async (context) => {
    const payment = await orderPackage(
      context.var.services,
      await requireCustomer(context),
      context.req.valid("json"),
    );
    return context.json(await answerWith(context, payment.id), 200);
  },
);
