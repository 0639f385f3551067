import { eq, gt, inArray, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import type { DeletionAnswer, DeletionRequest } from "~/v5/contract/publishing";
import { atomically, retryOnStaleRead, type Statement } from "../db/batch";
import {
  customers,
  formerPhones,
  locations,
  passcodes,
  passwordResets,
  tokens,
} from "../db/tables/customers";
import { feedback } from "../db/tables/feedback";
import { erasures, type JobKind, outbox } from "../db/tables/housekeeping";
import {
  amendments,
  couponUses,
  orderEvents,
  orderLines,
  orders,
  slotBookings,
  taxDocuments,
} from "../db/tables/orders";
import { parties, shareLines, shares } from "../db/tables/parties";
import {
  attempts,
  gatewayAccounts,
  paymentEvents,
  payments,
  practiceCharges,
  walletEntries,
} from "../db/tables/payments";
import { holds, reservationEvents, reservations } from "../db/tables/reservations";
import { notifications, subscriptions } from "../db/tables/updates";
import {
  branches,
  businesses,
  dailyViews,
  domains,
  ownerKeys,
  stockCounts,
  trackingTokens,
  venueVersions,
} from "../db/tables/venues";
import { deliveries, endpoints } from "../db/tables/webhooks";
import { pictureKey } from "../pictures/store";
import type { Services } from "../runtime/services";
import { isPublishedVersion } from "../venues/find-branch";
import type { VenueDocument } from "../venues/published";
import { busyBranches, requireKept, walletMoney } from "./commitments";

const REMEDY = "Settle that first, or delete it with --force";
/** R2 deletes at most this many objects in one call. */
const OBJECTS_AT_ONCE = 1000;

/** Its rows go in one batch, and then the files that no other business uses. */
export async function deleteBusiness(
  { db, files }: Services,
  businessId: number,
  { force, dry_run }: DeletionRequest,
): Promise<DeletionAnswer> {
  const [orderCount, reservationCount, accountCount, ownBranches, versions] = await Promise.all([
    db.$count(orders, eq(orders.businessId, businessId)),
    db.$count(reservations, eq(reservations.businessId, businessId)),
    db.$count(customers, sql`business_id = ${businessId} and phone is not null`),
    db.select().from(branches).where(eq(branches.businessId, businessId)),
    db.select().from(venueVersions).where(eq(venueVersions.businessId, businessId)),
  ]);
  const branchIds = ownBranches.map(({ referenceId }) => referenceId);
  await retryOnStaleRead(async () => {
    const guards = await requireKept(
      db,
      force ? [] : [busyBranches(branchIds, REMEDY), walletMoney(businessId, false, REMEDY)],
    );
    if (!dry_run) await atomically(db, [...guards, ...rowDeletions(db, businessId)]);
  });
  if (!dry_run)
    await deleteFiles(
      db,
      files,
      versions.map(({ objectKey }) => objectKey),
    );
  return { orders: orderCount, reservations: reservationCount, accounts: accountCount };
}

/** Children come before their parents. */
function rowDeletions(db: DrizzleD1Database, businessId: number): Statement[] {
  const idsIn = (table: SQLiteTable & Record<"id" | "businessId", SQLiteColumn>): SQL =>
    sql`(select ${table.id} from ${table} where ${table.businessId} = ${businessId})`;
  const [branchIds, customerIds, orderIds, reservationIds, paymentIds] = [
    idsIn(branches),
    idsIn(customers),
    idsIn(orders),
    idsIn(reservations),
    idsIn(payments),
  ];
  const ofAttempts = (column: SQLiteColumn): SQL =>
    sql`(select ${column} from ${attempts} where ${attempts.paymentId} in ${paymentIds})`;
  const jobSubjects: Record<JobKind, SQL> = {
    "check-attempt": ofAttempts(attempts.id),
    "refund-attempt": ofAttempts(attempts.id),
    "expire-payment": paymentIds,
    "send-order-link": orderIds,
    "start-waiting": orderIds,
    "alert-staff": orderIds,
    "reject-unanswered": orderIds,
    "ring-when-due": orderIds,
    "end-party": idsIn(parties),
    "send-notification": sql`(select ${notifications.id} from ${notifications} where ${notifications.subscriptionId} in (
      select id from subscriptions where order_id in ${orderIds} or key_id in ${idsIn(ownerKeys)}))`,
    "deliver-webhook": sql`(select ${deliveries.id} from ${deliveries} where ${deliveries.endpointId} in ${idsIn(endpoints)})`,
  };
  const children: [SQLiteColumn, SQL][] = [
    [practiceCharges.id, ofAttempts(attempts.chargeId)],
    [attempts.paymentId, paymentIds],
    [paymentEvents.paymentId, paymentIds],
    [walletEntries.customerId, customerIds],
    [locations.customerId, customerIds],
    [formerPhones.customerId, customerIds],
    [passwordResets.customerId, customerIds],
    [payments.id, paymentIds],
    [shareLines.orderId, orderIds],
    [shares.tabId, idsIn(parties)],
    [orderLines.orderId, orderIds],
    [orderEvents.orderId, orderIds],
    [amendments.orderId, orderIds],
    [subscriptions.orderId, orderIds],
    [erasures.orderId, orderIds],
    [erasures.reservationId, reservationIds],
    [holds.branchId, branchIds],
    [reservationEvents.reservationId, reservationIds],
    [stockCounts.branchId, branchIds],
    [slotBookings.branchId, branchIds],
    [dailyViews.branchId, branchIds],
  ];
  const owned = [
    parties,
    taxDocuments,
    feedback,
    orders,
    reservations,
    tokens,
    passcodes,
    customers,
    couponUses,
    gatewayAccounts,
    trackingTokens,
    endpoints,
    ownerKeys,
    domains,
    branches,
    venueVersions,
  ];
  const isIt = eq(businesses.id, businessId);
  return [
    // The ledger lets its entries go only while their business has no published version.
    db.update(businesses).set({ version: 0 }).where(isIt),
    ...Object.entries(jobSubjects).map(([kind, ids]) =>
      db.delete(outbox).where(sql`kind = ${kind} and subject in ${ids}`),
    ),
    ...children.map(([column, ids]) => db.delete(column.table).where(inArray(column, ids))),
    ...owned.map((table) => db.delete(table).where(eq(table.businessId, businessId))),
    db.delete(businesses).where(isIt),
  ];
}

/** A picture is named by its content, so another business may have the same one. */
async function deleteFiles(
  db: DrizzleD1Database,
  files: R2Bucket,
  documentKeys: readonly string[],
): Promise<void> {
  const others = await db
    .select({ key: venueVersions.objectKey })
    .from(businesses)
    .innerJoin(venueVersions, isPublishedVersion)
    .where(gt(businesses.id, 0));
  const [own, shared] = [
    await picturesIn(files, documentKeys),
    await picturesIn(
      files,
      others.map(({ key }) => key),
    ),
  ];
  const keys = [...documentKeys, ...[...own].filter((name) => !shared.has(name)).map(pictureKey)];
  for (let start = 0; start < keys.length; start += OBJECTS_AT_ONCE)
    await files.delete(keys.slice(start, start + OBJECTS_AT_ONCE));
}

async function picturesIn(files: R2Bucket, documentKeys: readonly string[]): Promise<Set<string>> {
  const names = new Set<string>();
  for (const key of documentKeys) {
    const document = await (await files.get(key))?.json<VenueDocument>();
    for (const name of Object.values(document?.pictures ?? {})) names.add(name);
  }
  return names;
}
