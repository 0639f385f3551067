import { createRoute } from "@hono/zod-openapi";
import type { Context } from "hono";
import { doneAnswer } from "~/v5/contract/account";
import {
  callRequest,
  releaseRequest,
  shareAnswer,
  shareRequest,
  tabAnswer,
  type WireTab,
} from "~/v5/contract/tab";
import { customerOf } from "../auth/tokens";
import { answers, bySecret, ownPost } from "../http/openapi";
import { type ApiEnv, createRouter } from "../http/router";
import type { MemberSecret } from "../parties/find-party";
import { releaseShare } from "../payments/release-share";
import { requireOwnBill, wireTab } from "./bill";
import { callStaff } from "./calls";
import { takeShare } from "./pay-share";
import { enterTab, leaveTab } from "./presence";

export const tabRoutes = createRouter();

/** The id and the secret are a member's. */
const PATH = "/webapp/tab/{id}/{ref}";

async function answerWith(
  context: Context<ApiEnv>,
  secret: MemberSecret,
): Promise<{ tab: WireTab }> {
  const { services, language } = context.var;
  return { tab: wireTab(await requireOwnBill(services.db, secret), language) };
}

tabRoutes.openapi(
  createRoute({
    method: "get",
    path: PATH,
    summary: "A table's bill, opened by the id and the secret of one of its members",
    "x-sufra": true,
    request: { params: bySecret },
    responses: answers(tabAnswer),
  }),
  async (context) => context.json(await answerWith(context, context.req.valid("param")), 200),
);

tabRoutes.openapi(
  ownPost(
    `${PATH}/share`,
    "Pay a share from the wallet, or hold it to pay online or to staff",
    bySecret,
    shareRequest,
    shareAnswer,
  ),
  async (context) => {
    const { services, language } = context.var;
    const { bill, shareId } = await takeShare(
      services,
      context.req.valid("param"),
      context.req.valid("json"),
      await customerOf(context),
    );
    return context.json({ tab: wireTab(bill, language), share_id: shareId }, 200);
  },
);

tabRoutes.openapi(
  ownPost(
    `${PATH}/release`,
    "Give up a share that the member holds, unless it is paid",
    bySecret,
    releaseRequest,
    tabAnswer,
  ),
  async (context) => {
    const { services } = context.var;
    const secret = context.req.valid("param");
    const { share_id } = context.req.valid("json");
    await releaseShare(services, async () => {
      const { shares } = await requireOwnBill(services.db, secret);
      return shares.find(({ id, memberId }) => id === share_id && memberId === secret.id);
    });
    return context.json(await answerWith(context, secret), 200);
  },
);

tabRoutes.openapi(
  ownPost(
    `${PATH}/call`,
    "Ring the desk for a waiter or for the bill",
    bySecret,
    callRequest,
    tabAnswer,
  ),
  async (context) => {
    const secret = context.req.valid("param");
    await callStaff(context.var.services.db, secret, context.req.valid("json").call);
    return context.json(await answerWith(context, secret), 200);
  },
);

tabRoutes.openapi(
  createRoute({
    method: "post",
    path: `${PATH}/leave`,
    summary: "Leave a tab. The member's held share is released, and a host's role passes on",
    "x-sufra": true,
    request: { params: bySecret },
    responses: answers(doneAnswer),
  }),
  async (context) => {
    await leaveTab(context.var.services, context.req.valid("param"));
    return context.json({ error: 0 }, 200);
  },
);

tabRoutes.openapi(
  createRoute({
    method: "post",
    path: `${PATH}/enter`,
    summary: "Take up a place that the member has left, or that their group's order has kept",
    "x-sufra": true,
    request: { params: bySecret },
    responses: answers(doneAnswer),
  }),
  async (context) => {
    await enterTab(context.var.services.db, context.req.valid("param"));
    return context.json({ error: 0 }, 200);
  },
);
