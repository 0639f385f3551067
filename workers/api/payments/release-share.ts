import { eq } from "drizzle-orm";
import { changeAsRead } from "../db/batch";
import { parties } from "../db/tables/parties";
import { findTabs, type StoredShare, shareReleased } from "../ledger/tabs";
import type { StoredMember } from "../parties/find-party";
import type { Services } from "../runtime/services";
import { endUnpaid, settlePayment } from "./settle";

/** A share that turns out to be paid stays so. `find` reads it afresh, and may find none. */
export async function releaseShare(
  services: Services,
  find: () => Promise<StoredShare | undefined>,
): Promise<void> {
  const { db } = services;
  const { payment } = (await find()) ?? {};
  if (payment) {
    await settlePayment(services, payment);
    return endUnpaid(db, payment.id);
  }
  await changeAsRead(db, async () => {
    const share = await find();
    return share?.state === "held" ? shareReleased(db, share) : [];
  });
}

/** For a member who is going, so that the others can pay that part. */
export function releaseShareOf(services: Services, { id, partyId }: StoredMember): Promise<void> {
  return releaseShare(services, async () => {
    const [tab] = await findTabs(services.db, eq(parties.id, partyId));
    return tab?.shares.find(({ memberId, state }) => memberId === id && state === "held");
  });
}
