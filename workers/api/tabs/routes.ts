import { createRoute } from "@hono/zod-openapi";
import type { Context } from "hono";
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
import { requireOwnBill, wireTab } from "./bill";
import { callStaff } from "./calls";
import { releaseShare, takeShare } from "./pay-share";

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
