import { eq, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { currencyOf, fitsCurrency, fromDecimal, sum, toDecimal } from "~/domain/money";
import { isCalledOff, ORDER_STATUS, orderStatusOf } from "~/domain/order-codes";
import { type Funds, giveBack, type Removal, totalOf } from "~/domain/pricing/amend";
import { fundOf } from "~/domain/pricing/tab-refunds";
import { countedOf } from "~/domain/pricing/tab-shares";
import { REQUEST_STATUS } from "~/domain/reservation";
import type { AmendRequest } from "~/v5/contract/order-changes";
import { precondition, type Statement } from "../db/batch";
import { customers } from "../db/tables/customers";
import { amendments } from "../db/tables/orders";
import { refundStepOf } from "../gateways/accounts";
import { keptAttempt, partRefundDue } from "../ledger/payments";
import { walletChange } from "../ledger/wallet";
import { tellCustomer } from "../outbox/notifications";
import { enqueueWebhooks } from "../outbox/webhook-events";
import { Refused } from "../runtime/refused";
import type { Services } from "../runtime/services";
import { stockReturned } from "../stock/counts";
import { findBranchById } from "../venues/find-branch";
import { cashbackChange, cashbackOf } from "./cashback";
import { orderEvent } from "./events";
import { canBeRepriced, chargeTermsOf, figuresOf, removedLines } from "./figures";
import { requireOrder, type StoredAmendment, type StoredOrder } from "./find-order";
import { creditNoteIssue } from "./invoices";
import { adjustmentFor, tabFollowing } from "./rounds";
import { changeOrder, statusChange } from "./status";

/** Removes units from a placed order, gives an amount back as goodwill, or both. */
export async function amendOrder(
  services: Services,
  condition: SQL | undefined,
  request: AmendRequest,
): Promise<StoredOrder> {
  const { db } = services;
  if (request.dry_run) {
    const order = await requireOrder(db, condition);
    const outcome = await outcomeOf(services, order, request);
    if (outcome === "cancellation") return { ...order, status: ORDER_STATUS.cancelled };
    return outcome === "repeat" ? order : withAmendment(order, outcome);
  }
  return changeOrder(db, condition, async (order) => {
    const outcome = await outcomeOf(services, order, request);
    if (outcome === "repeat") return [];
    // A party whose reservation is confirmed keeps its table without the food.
    const keepsTable = order.reservation?.status !== REQUEST_STATUS.pending;
    const alone = keepsTable ? { ...order, reservation: undefined } : order;
    return outcome === "cancellation"
      ? statusChange(db, alone, "cancelled", { ...request, by: "venue" })
      : amendmentChange(db, order, outcome);
  });
}

async function outcomeOf(
  services: Services,
  order: StoredOrder,
  request: AmendRequest,
): Promise<StoredAmendment | "cancellation" | "repeat"> {
  const currency = currencyOf(order.currency);
  if (!fitsCurrency(request.goodwill, currency))
    throw new Refused(
      "invalid_request",
      `goodwill: ${currency.code} has ${currency.digits} decimals`,
    );
  const asked = {
    removed: merged(request.remove),
    goodwill: fromDecimal(request.goodwill, currency),
  };
  if (asked.removed.length === 0 && asked.goodwill === 0)
    throw new Refused("invalid_request", "Give units to remove, or an amount of goodwill");
  const { removed, goodwill } = order.amendments[request.amendments] ?? {};
  if (JSON.stringify({ removed, goodwill }) === JSON.stringify(asked)) return "repeat";

  const { lines } = figuresOf(order);
  const status = orderStatusOf(order.status) ?? "pending";
  const isStale = request.amendments !== order.amendments.length;
  const overdrawn = asked.removed.find(
    ({ line, quantity }) => quantity > (lines[line]?.quantity ?? 0),
  );
  const leavesNothing = !overdrawn && unitsIn(asked.removed) === unitsIn(lines);
  if (leavesNothing && !isStale && status === "cancelled") return "repeat";
  if (isStale || isCalledOff(status))
    throw new Refused(
      "status_not_allowed",
      `This order is ${status}, with ${order.amendments.length} amendments`,
    );
  if (overdrawn)
    throw new Refused(
      "invalid_request",
      `remove: Line ${overdrawn.line} does not have ${overdrawn.quantity} units`,
    );
  if (leavesNothing && status !== "delivered") return "cancellation";
  if (leavesNothing || (asked.removed.length > 0 && !canBeRepriced(order)))
    throw new Refused(
      "removal_not_possible",
      "These units cannot be removed. Refund their price as goodwill",
    );

  const { rounding, step = rounding } = chargeTermsOf(order).currency;
  if (asked.goodwill % step !== 0)
    throw new Refused(
      "amount_not_payable",
      `goodwill must be a multiple of ${toDecimal(step, currency)}`,
      { limit: step },
    );
  const amendment = priced(order, {
    ...asked,
    reason: request.reason ?? null,
    reasonNote: request.reason_note ?? "",
  });
  for (const customerId of walletsRefunded(order, amendment))
    await requireOpenWallet(services, order, customerId);
  return amendment;
}

function priced(
  order: StoredOrder,
  asked: Pick<StoredAmendment, "removed" | "goodwill" | "reason" | "reasonNote">,
): StoredAmendment {
  const currency = currencyOf(order.currency);
  const draft = {
    ...asked,
    ...{ uncollected: 0, online: 0, wallet: 0, practiceWallet: 0, cash: 0 },
    orderId: order.id,
    sequence: order.events.length + 1,
    at: new Date().toISOString(),
  };
  const { totals, held, practiceWallet } = figuresOf(withAmendment(order, draft));
  // Worked out from the total, so that no rounding of an earlier refund is given twice.
  const earlierGoodwill = sum(order.amendments.map(({ goodwill }) => goodwill));
  const kept = Math.min(totalOf(held), Math.max(0, totals.total - earlierGoodwill));
  if (asked.goodwill > kept)
    throw new Refused(
      "refund_too_large",
      `At most ${toDecimal(kept, currency)} can be given back`,
      { limit: kept },
    );
  const owed = Math.max(0, totals.total - earlierGoodwill - asked.goodwill);
  if (order.tab)
    return { ...draft, ...givenBackOnTab(order, { ...draft, uncollected: totalOf(held) - owed }) };
  const attempt = order.payment && keptAttempt(order.payment);
  const step = attempt && refundStepOf(attempt.gateway, attempt.method, currency);
  const given = giveBack(totalOf(held) - owed, held, step);
  // Practice money goes back first, so that it never turns into real money.
  return { ...draft, ...given, practiceWallet: Math.min(given.wallet, practiceWallet) };
}

/** `amendment` has the whole fall as uncollected. Some of it may have been paid already, by anyone at the table. */
function givenBackOnTab(order: StoredOrder, amendment: StoredAmendment): Funds {
  const given = { uncollected: amendment.uncollected, online: 0, wallet: 0, cash: 0 };
  for (const { share, amount } of refundsOnTab(order, amendment)) {
    // A tip that goes back was no part of the order.
    const part = Math.min(amount, countedOf(share), given.uncollected);
    given[fundOf(share.method)] += part;
    given.uncollected -= part;
  }
  return given;
}

function refundsOnTab(
  order: StoredOrder,
  amendment: StoredAmendment,
): ReturnType<typeof adjustmentFor>["refunds"] {
  return order.tab ? adjustmentFor(order.tab, order, withAmendment(order, amendment)).refunds : [];
}

/** The ids of their customers. */
function walletsRefunded(order: StoredOrder, amendment: StoredAmendment): (number | null)[] {
  if (amendment.wallet === 0) return [];
  if (!order.tab) return [order.customerId];
  return refundsOnTab(order, amendment).flatMap(({ share }) =>
    share.method === "wallet" ? [share.customerId] : [],
  );
}

function amendmentChange(
  db: DrizzleD1Database,
  order: StoredOrder,
  amendment: StoredAmendment,
): Statement[] {
  const { id: orderId, customerId, payment } = order;
  const { sequence, wallet, practiceWallet, online, reason } = amendment;
  // A dish that has run out was miscounted, and one that was handed over is gone.
  const isDelivered = order.status === ORDER_STATUS.delivered;
  const returnsStock = reason !== "sold_out" && !isDelivered;
  const amended = withAmendment(order, amendment);
  return [
    orderEvent(db, order, { kind: "amendment" }),
    db.insert(amendments).values(amendment),
    ...walletsRefunded(order, amendment).map((id) =>
      precondition(db, sql`${db.$count(customers, isLive(id))} > 0`),
    ),
    ...tabFollowing(db, order, amended),
    ...walletChange(db, {
      customerId,
      orderId,
      kind: "refund",
      amount: order.tab ? 0 : wallet,
      practice: practiceWallet,
      amendment: sequence,
    }),
    ...(isDelivered ? cashbackChange(db, order, cashbackOf(amended)) : []),
    ...creditNoteIssue(db, amended, totalOf(figuresOf(amended).held)),
    ...(payment ? partRefundDue(db, payment, online) : []),
    ...(returnsStock ? [stockReturned(db, order, removedLines(order, amendment))] : []),
    ...enqueueWebhooks(db, order.businessId, "order.amended", orderId),
    ...tellCustomer(db, orderId, "amended"),
  ];
}

/** Once an order has ended, its account can be deleted and its venue can drop wallets or change currency. */
async function requireOpenWallet(
  services: Services,
  order: StoredOrder,
  customerId: number | null,
): Promise<void> {
  const file = (await findBranchById(services, order.branchId))?.file;
  const hasAccount = (await services.db.$count(customers, isLive(customerId))) > 0;
  if (!hasAccount || !file?.wallet || file.currency !== order.currency)
    throw new Refused("wallet_closed", "The wallet that paid for this order is closed");
}

function isLive(customerId: number | null): SQL {
  return sql`${eq(customers.id, customerId ?? 0)} and phone is not null`;
}

function withAmendment(order: StoredOrder, amendment: StoredAmendment): StoredOrder {
  return { ...order, amendments: [...order.amendments, amendment] };
}

/** One entry for each line, in the order's own order. */
function merged(removals: readonly Removal[]): Removal[] {
  return [...new Set(removals.map(({ line }) => line))]
    .sort((a, b) => a - b)
    .map((line) => ({ line, quantity: unitsIn(removals.filter((each) => each.line === line)) }));
}

function unitsIn(lines: readonly { quantity: number }[]): number {
  return sum(lines.map(({ quantity }) => quantity));
}
