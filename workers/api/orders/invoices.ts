import { type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { Money } from "~/domain/money";
import { creditDue, ratesOf } from "~/domain/pricing/invoice";
import type { Statement } from "../db/batch";
import { taxDocuments } from "../db/tables/orders";
import { chargeTermsOf, figuresOf } from "./figures";
import type { StoredOrder } from "./find-order";

function nextNumber(businessId: number | SQL, kind: typeof taxDocuments.$inferSelect.kind): SQL {
  return sql`(select coalesce(max(number), 0) + 1 from tax_documents where business_id = ${businessId} and kind = ${kind})`;
}

/**
 * Issues an order's invoice, if it is to have one, as it reaches the venue. One that is never paid
 * for therefore takes no number.
 */
export function invoiceIssue(db: DrizzleD1Database, orderId: number | SQL): Statement {
  return db.insert(taxDocuments).select(sql`
    select id, 0, business_id, 'invoice', ${nextNumber(sql`orders.business_id`, "invoice")},
      ${new Date().toISOString()}, total, invoice -> 'rates'
    from orders where id = ${orderId} and invoice is not null`);
}

/** For the batch of the order's next event, after which the venue keeps only `kept` of it. */
export function creditNoteIssue(
  db: DrizzleD1Database,
  order: StoredOrder,
  kept: Money,
): Statement[] {
  const [invoice, ...earlier] = order.documents;
  if (!invoice) return [];
  const { lines, totals } = figuresOf(order);
  const standing = { total: totals.total, rates: ratesOf(lines, chargeTermsOf(order)) };
  const credit = creditDue(invoice, earlier, standing, kept);
  if (credit.total <= 0) return [];
  const { id: orderId, businessId, events } = order;
  return [
    db.insert(taxDocuments).values({
      ...credit,
      orderId,
      businessId,
      sequence: events.length + 1,
      kind: "credit_note",
      number: nextNumber(businessId, "credit_note"),
      issuedAt: new Date().toISOString(),
    }),
  ];
}
