import { eq, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { LIMITS } from "~/domain/limits";
import { changeAsRead, requireHolds } from "../db/batch";
import { members } from "../db/tables/parties";
import { findParty, hasMember, type MemberSecret, requireOwnParty } from "../parties/find-party";
import { goneFromTab, hostPassedOn } from "../parties/members";
import { memberCountInSql, partyFull } from "../parties/store";
import { releaseShareOf } from "../payments/release-share";
import type { Services } from "../runtime/services";

/** What they ordered stays on the bill. A repeat changes nothing, and nor does leaving a closed tab. */
export function leaveTab(services: Services, secret: MemberSecret): Promise<void> {
  const { db } = services;
  return changeAsRead(db, async () => {
    const tab = await findParty(db, hasMember(secret));
    const self = tab?.members.find(({ id }) => id === secret.id);
    if (tab?.kind !== "tab" || tab.closedAt !== null || !self) return [];
    await releaseShareOf(services, self);
    return goneFromTab(db, self, "left");
  });
}

/** For someone who had left, or whose group's order has kept a place for them. */
export function enterTab(db: DrizzleD1Database, secret: MemberSecret): Promise<void> {
  return changeAsRead(db, async () => {
    const { id, self, closedAt } = await requireOwnParty(db, secret, "tab");
    if (!self.isAway || closedAt !== null) return [];
    return [
      ...(await requireHolds(db, sql`${memberCountInSql(id)} < ${LIMITS.members}`, partyFull())),
      db.update(members).set({ isAway: false }).where(eq(members.id, self.id)),
      hostPassedOn(db, [id]),
    ];
  });
}
