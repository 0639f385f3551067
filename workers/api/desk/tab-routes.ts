import { createRoute } from "@hono/zod-openapi";
import { and, eq, gt, isNull } from "drizzle-orm";
import { z } from "zod";
import { VISIT_MS } from "~/domain/party";
import { doneAnswer } from "~/v5/contract/account";
import {
  callRequest,
  closeTabRequest,
  collectRequest,
  mergeTabRequest,
  moveTabRequest,
  recordRequest,
  releaseRequest,
  tabAnswer,
  tabsAnswer,
} from "~/v5/contract/tab";
import { parties } from "../db/tables/parties";
import { answers, byId, ownPost } from "../http/openapi";
import { createRouter } from "../http/router";
import { findBills } from "../orders/find-bills";
import { releaseShare } from "../payments/release-share";
import type { Services } from "../runtime/services";
import { closeTab, mergeTab, moveTab, reopenTab } from "../tabs/arrange";
import { requireBill, wireTab } from "../tabs/bill";
import { collectShare, type ReadBill, recordPayment, undoPayment } from "../tabs/staff-payments";
import { DESK_CALL, type Desk, requireDesk } from "./key";

export const deskTabRoutes = createRouter();

deskTabRoutes.openapi(
  createRoute({
    ...DESK_CALL,
    method: "get",
    path: "/desk/tabs",
    summary: "The branch's open tabs, oldest first, and then those closed in the last three hours",
    responses: answers(tabsAnswer),
  }),
  async (context) => {
    const { services, language } = context.var;
    const isHere = and(
      eq(parties.branchId, (await requireDesk(context)).id),
      eq(parties.kind, "tab"),
    );
    const bills = await Promise.all(
      [isNull(parties.closedAt), gt(parties.closedAt, Date.now() - VISIT_MS)].map((state) =>
        findBills(services.db, and(isHere, state)),
      ),
    );
    return context.json({ tabs: bills.flat().map((bill) => wireTab(bill, language)) }, 200);
  },
);

deskTabRoutes.openapi(
  createRoute({
    ...DESK_CALL,
    method: "get",
    path: "/desk/tabs/{id}",
    summary: "One of the branch's tabs, or the one that it was merged into",
    request: { params: byId },
    responses: answers(tabAnswer),
  }),
  async (context) => {
    const { services, language } = context.var;
    const desk = await requireDesk(context);
    const id = await idAfterMerges(services, context.req.valid("param").id);
    return context.json(
      { tab: wireTab(await requireBill(services.db, id, desk.id), language) },
      200,
    );
  },
);

async function idAfterMerges(services: Services, id: number): Promise<number> {
  const tab = await services.db
    .select({ into: parties.mergedInto })
    .from(parties)
    .where(eq(parties.id, id))
    .get();
  return tab?.into ? idAfterMerges(services, tab.into) : id;
}

interface Scope extends Services {
  readonly desk: Desk;
  readonly id: number;
  readonly read: ReadBill;
}

function change<Body extends z.ZodType>(
  name: string,
  summary: string,
  body: Body,
  make: (scope: Scope, request: z.output<Body>) => Promise<unknown>,
): void {
  const route = ownPost(
    `/desk/tabs/{id}/${name}` as "/desk/tabs/{id}/",
    summary,
    byId,
    body as z.ZodType,
    doneAnswer,
    DESK_CALL,
  );
  deskTabRoutes.openapi(route, async (context) => {
    const { services } = context.var;
    const desk = await requireDesk(context);
    const { id } = context.req.valid("param");
    const read: ReadBill = () => requireBill(services.db, id, desk.id);
    await make({ ...services, desk, id, read }, context.req.valid("json") as z.output<Body>);
    return context.json({ error: 0 }, 200);
  });
}

change("record", "Record money that staff have taken", recordRequest, ({ db, read }, request) =>
  recordPayment(db, read, request),
);

change(
  "collect",
  "Record that a guest's held share has been paid to staff",
  collectRequest,
  ({ db, read }, { share_id, method }) => collectShare(db, read, share_id, method),
);

change(
  "undo",
  "Take back a payment that staff recorded by mistake",
  releaseRequest,
  ({ db, read }, { share_id }) => undoPayment(db, read, share_id),
);

change(
  "release",
  "Release a held share, unless it is paid",
  releaseRequest,
  (scope, { share_id }) =>
    releaseShare(scope, async () => (await scope.read()).shares.find(({ id }) => id === share_id)),
);

change(
  "answer",
  "Say that a table's call has been seen to",
  callRequest,
  async ({ db, read }, { call }) => {
    await db
      .update(parties)
      .set({ [`${call}CalledAt`]: null })
      .where(eq(parties.id, (await read()).id));
  },
);

change("move", "Move a tab to another table", moveTabRequest, ({ db, desk, id }, { table_id }) =>
  moveTab(db, desk, id, table_id),
);

change("merge", "Merge a tab into another", mergeTabRequest, ({ db, desk, id }, { into }) =>
  mergeTab(db, desk.id, id, into),
);

change("close", "Close a tab, paid or not", closeTabRequest, ({ db, desk, id }, { unpaid }) =>
  closeTab(db, desk.id, id, unpaid),
);

change(
  "reopen",
  "Open a tab again that was closed unpaid",
  z.strictObject({}),
  ({ db, desk, id }) => reopenTab(db, desk.id, id),
);
