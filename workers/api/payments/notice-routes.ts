import { createRoute } from "@hono/zod-openapi";
import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { log } from "~/log/log.server";
import { doneAnswer } from "~/v5/contract/account";
import { attempts } from "../db/tables/payments";
import { openGateway } from "../gateways/accounts";
import { answers, idInPath } from "../http/openapi";
import { createRouter } from "../http/router";
import { paymentWithId } from "../ledger/payments";
import { gatewayDown } from "./pay";
import { recheckRefund } from "./refund";
import { settleAttempt } from "./settle";

export const gatewayNoticeRoutes = createRouter();

gatewayNoticeRoutes.openapi(
  createRoute({
    method: "post",
    path: "/webhooks/{gateway}/{businessId}",
    summary:
      "A gateway's signed notice. It only prompts the API to ask about the charge, or its refund",
    "x-sufra": true,
    request: { params: z.object({ gateway: z.enum(["stripe", "tap"]), businessId: idInPath }) },
    responses: answers(doneAnswer),
  }),
  async (context) => {
    const { services } = context.var;
    const { gateway, businessId } = context.req.valid("param");
    const opened = await openGateway(services, businessId, gateway);
    const notice = await opened.readNotice(await context.req.text(), context.req.raw.headers);
    if (!notice) return context.json({ error: 0 }, 200);
    const [isIt, check] =
      "chargeId" in notice
        ? [eq(attempts.chargeId, notice.chargeId), settleAttempt]
        : [eq(attempts.receipt, notice.refundOf), recheckRefund];
    const attempt = await services.db
      .select()
      .from(attempts)
      .where(and(eq(attempts.gateway, gateway), isIt))
      .get();
    const payment = attempt && (await paymentWithId(services.db, attempt.paymentId));
    if (attempt && payment?.businessId === businessId) {
      await check(services, payment, attempt).catch((error: unknown) => {
        log("error", "An attempt could not be checked", { attempt: attempt.id }, error);
        throw gatewayDown();
      });
    }
    return context.json({ error: 0 }, 200);
  },
);
