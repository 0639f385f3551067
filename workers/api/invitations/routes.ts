import { createRoute } from "@hono/zod-openapi";
import { and, eq, isNull, or } from "drizzle-orm";
import { z } from "zod";
import { doneAnswer } from "~/v5/contract/account";
import {
  invitationAnswer,
  joinRequest,
  memberAnswer,
  newInvitationRequest,
  otherMemberRequest,
} from "~/v5/contract/party";
import { customerOf } from "../auth/tokens";
import { changeAsRead, precondition } from "../db/batch";
import { members, parties } from "../db/tables/parties";
import { callerOf } from "../http/caller";
import { answers, bySecret, ownPost } from "../http/openapi";
import { createRouter } from "../http/router";
import {
  isUnorderedInSql,
  requireHost,
  requireOwnParty,
  requireUnordered,
} from "../parties/find-party";
import { goneFromTab } from "../parties/members";
import { releaseShareOf } from "../payments/release-share";
import { Refused } from "../runtime/refused";
import { randomSecret } from "../secrets/digest";
import { requireBranchById } from "../venues/find-branch";
import { presenterFor } from "../venues/presenter";
import { join, requireInviting, whyNotJoin } from "./join";

export const invitationRoutes = createRouter();

const byInvitation = z.object({ ref: z.string() });

invitationRoutes.openapi(
  createRoute({
    method: "get",
    path: "/webapp/invitation/{ref}",
    summary: "What an invitation is to, and whether it can be taken up",
    "x-sufra": true,
    request: { params: byInvitation },
    responses: answers(invitationAnswer),
  }),
  async (context) => {
    const { services, language } = context.var;
    const party = await requireInviting(services.db, context.req.valid("param").ref);
    const { text } = presenterFor(await requireBranchById(services, party.branchId), language);
    const invitation = {
      kind: party.kind,
      party_id: party.id,
      user_id: party.businessId,
      branch_id: party.branchId,
      host_name: party.members.find(({ isHost }) => isHost)?.name ?? "",
      table_name: text(party.table?.name),
      refusal: whyNotJoin(party)?.code ?? "",
    };
    return context.json({ invitation }, 200);
  },
);

invitationRoutes.openapi(
  ownPost(
    "/webapp/invitation/{ref}/join",
    "Join a group or a tab",
    byInvitation,
    joinRequest,
    memberAnswer,
  ),
  async (context) => {
    const { client } = await callerOf(context);
    const { ref } = context.req.valid("param");
    return context.json(
      await join(
        context.var.services.db,
        ref,
        context.req.valid("json"),
        client,
        await customerOf(context),
      ),
      200,
    );
  },
);

invitationRoutes.openapi(
  ownPost(
    "/webapp/member/{id}/{ref}/new-invitation",
    "As the host, replace the invitation",
    bySecret,
    newInvitationRequest,
    doneAnswer,
  ),
  async (context) => {
    const { db } = context.var.services;
    const party = await requireOwnParty(db, context.req.valid("param"));
    requireHost(party);
    const isReplaced = or(
      isNull(parties.invitation),
      eq(parties.invitation, context.req.valid("json").replaces),
    );
    await db
      .update(parties)
      .set({ invitation: randomSecret() })
      .where(and(eq(parties.id, party.id), isNull(parties.closedAt), isReplaced));
    return context.json({ error: 0 }, 200);
  },
);

invitationRoutes.openapi(
  ownPost(
    "/webapp/member/{id}/{ref}/remove",
    "As the host, remove a member. A group loses their lines, and a tab keeps their rounds",
    bySecret,
    otherMemberRequest,
    doneAnswer,
  ),
  async (context) => {
    const { services } = context.var;
    const { db } = services;
    const { member_id } = context.req.valid("json");
    await changeAsRead(db, async () => {
      const party = await requireOwnParty(db, context.req.valid("param"));
      requireHost(party);
      requireUnordered(party);
      if (member_id === party.self.id)
        throw new Refused("invalid_request", "member_id: This is the host");
      const member = party.members.find(({ id, ref }) => id === member_id && ref);
      if (!member) return [];
      if (party.kind === "group")
        return [
          precondition(db, isUnorderedInSql(party.id)),
          db.delete(members).where(eq(members.id, member.id)),
        ];
      await releaseShareOf(services, member);
      return goneFromTab(db, member, "removed");
    });
    return context.json({ error: 0 }, 200);
  },
);
