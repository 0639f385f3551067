import { createRoute } from "@hono/zod-openapi";
import { eq } from "drizzle-orm";
import type { Context } from "hono";
import { doneAnswer } from "~/v5/contract/account";
import {
  groupAnswer,
  groupDoneRequest,
  groupLinesRequest,
  groupSettingsRequest,
  removeLineRequest,
  startGroupRequest,
  toChoice,
  type WireGroup,
} from "~/v5/contract/group";
import { memberAnswer } from "~/v5/contract/party";
import { customerOf } from "../auth/tokens";
import { members } from "../db/tables/parties";
import { callerOf } from "../http/caller";
import { answers, bySecret, ownPost, post } from "../http/openapi";
import { type ApiEnv, createRouter } from "../http/router";
import { type MemberSecret, requireOwnParty } from "../parties/find-party";
import { changeSettings, leaveGroup, startGroup } from "./host";
import { removeLine, saveLines } from "./lines";
import { wireGroup } from "./wire-group";

export const groupRoutes = createRouter();

/** The id and the secret are a member's. */
const PATH = "/webapp/group/{id}/{ref}";

async function answerWith(
  context: Context<ApiEnv>,
  secret: MemberSecret,
): Promise<{ group: WireGroup }> {
  const { services, language } = context.var;
  const group = await requireOwnParty(services.db, secret, "group");
  return { group: await wireGroup(services.db, group, language) };
}

groupRoutes.openapi(
  post("/webapp/group", "Start a group order, as its host", startGroupRequest, memberAnswer, {
    "x-sufra": true,
  }),
  async (context) => {
    const { client } = await callerOf(context);
    return context.json(
      await startGroup(
        context.var.services,
        context.req.valid("json"),
        client,
        await customerOf(context),
      ),
      200,
    );
  },
);

groupRoutes.openapi(
  createRoute({
    method: "get",
    path: PATH,
    summary: "A group, opened by the id and the secret of one of its members",
    "x-sufra": true,
    request: { params: bySecret },
    responses: answers(groupAnswer),
  }),
  async (context) => context.json(await answerWith(context, context.req.valid("param")), 200),
);

groupRoutes.openapi(
  ownPost(
    `${PATH}/lines`,
    "Replace the member's own lines",
    bySecret,
    groupLinesRequest,
    groupAnswer,
  ),
  async (context) => {
    const secret = context.req.valid("param");
    await saveLines(context.var.services, secret, context.req.valid("json"));
    return context.json(await answerWith(context, secret), 200);
  },
);

groupRoutes.openapi(
  ownPost(
    `${PATH}/done`,
    "Say whether the member has finished",
    bySecret,
    groupDoneRequest,
    groupAnswer,
  ),
  async (context) => {
    const { db } = context.var.services;
    const secret = context.req.valid("param");
    const { self } = await requireOwnParty(db, secret, "group");
    await db
      .update(members)
      .set({ isDone: context.req.valid("json").done, removedLines: [] })
      .where(eq(members.id, self.id));
    return context.json(await answerWith(context, secret), 200);
  },
);

groupRoutes.openapi(
  ownPost(
    `${PATH}/settings`,
    "As the host, lock the group or change its limit, times or way to order",
    bySecret,
    groupSettingsRequest,
    groupAnswer,
  ),
  async (context) => {
    const secret = context.req.valid("param");
    await changeSettings(context.var.services, secret, context.req.valid("json"));
    return context.json(await answerWith(context, secret), 200);
  },
);

groupRoutes.openapi(
  ownPost(
    `${PATH}/remove-line`,
    "As the host, remove a member's line",
    bySecret,
    removeLineRequest,
    groupAnswer,
  ),
  async (context) => {
    const secret = context.req.valid("param");
    const { member_id, line } = context.req.valid("json");
    await removeLine(context.var.services.db, secret, member_id, toChoice(line));
    return context.json(await answerWith(context, secret), 200);
  },
);

groupRoutes.openapi(
  createRoute({
    method: "post",
    path: `${PATH}/leave`,
    summary: "Leave a group that is not ordered. If the host leaves, it ends",
    "x-sufra": true,
    request: { params: bySecret },
    responses: answers(doneAnswer),
  }),
  async (context) => {
    await leaveGroup(context.var.services.db, context.req.valid("param"));
    return context.json({ error: 0 }, 200);
  },
);
