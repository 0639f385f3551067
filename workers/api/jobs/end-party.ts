import { eq, inArray, sql } from "drizzle-orm";
import { HOUR_MS } from "~/domain/duration";
import { VISIT_MS } from "~/domain/party";
import { members, parties, shares } from "../db/tables/parties";
import { payments } from "../db/tables/payments";
import { hasUnsettledPayment } from "../ledger/payments";
import { balanceOfStored, findTabs } from "../ledger/tabs";
import type { Services } from "../runtime/services";
import { closeTab } from "../tabs/arrange";

/**
 * Ends a visit that nobody has used for three hours. A group is deleted. A tab loses its invitation,
 * is closed if it is paid, and some hours after closing forgets its members. An unpaid one waits for staff.
 */
export async function endParty(
  { db }: Services,
  id: number,
  now: number,
): Promise<boolean | number> {
  const isIt = eq(parties.id, id);
  const [party] = await findTabs(db, isIt);
  if (!party) return true;
  const endsAt = (party.closedAt ?? party.usedAt) + VISIT_MS;
  if (endsAt > now) return endsAt;
  if (party.kind === "group") {
    await db.delete(parties).where(isIt);
    return true;
  }
  if (party.closedAt === null) {
    const { total, paid } = balanceOfStored(party);
    if (paid === total) await closeTab(db, party.branchId, id, 0);
    else await db.update(parties).set({ invitation: null }).where(isIt);
    return now + HOUR_MS;
  }
  // Staff must be able to reach whoever is still owed a refund.
  const shareIds = db.select({ id: shares.id }).from(shares).where(eq(shares.tabId, id));
  const [unsettled] = await db.values(
    sql`select 1 where ${hasUnsettledPayment(inArray(payments.shareId, shareIds))}`,
  );
  if (unsettled) return now + HOUR_MS;
  await db.delete(members).where(eq(members.partyId, id));
  return true;
}
