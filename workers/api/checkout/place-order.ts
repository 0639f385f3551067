import { and, eq, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { isoInUtc } from "~/domain/hours";
import { fromDecimal, toDecimal } from "~/domain/money";
import { ORDER_STATUS } from "~/domain/order-codes";
import {
  allowedPayments,
  methodsForAmount,
  type OnlineTerms,
  PAYMENT_TYPE,
} from "~/domain/payment";
import { withoutAccents } from "~/domain/search";
import { isReserveType } from "~/domain/selling-type";
import { tradingDateAt } from "~/domain/trading-day";
import type { OrderRequest } from "~/v5/contract/order-request";
import type { BookingRequest } from "~/v5/contract/reservation-request";
import { usedUp } from "../coupons/find-coupon";
import { limitsOn, requireLimitsHold } from "../coupons/per-customer";
import { precondition, retryOnStaleRead, type Statement } from "../db/batch";
import { violates } from "../db/errors";
import { sideBySide } from "../db/side-by-side";
import { orders } from "../db/tables/orders";
import { gatewayTermsAt } from "../gateways/accounts";
import { timetablesOf } from "../hours/branch-hours";
import { addressLimit } from "../limits/address-limits";
import { countUse } from "../limits/rate-limit";
import { jobsOnArrival } from "../orders/arrival";
import { findOrderById, orderPlacedBy, type StoredOrder } from "../orders/find-order";
import { type NewOrder, orderInsertion } from "../orders/store";
import { book, reservationWithRef } from "../reservations/book";
import { Refused } from "../runtime/refused";
import type { Services } from "../runtime/services";
import { randomSecret } from "../secrets/digest";
import { requireStock } from "../stock/counts";
import { type Branch, requireBranchById, stillPublished } from "../venues/find-branch";
import { presenterFor } from "../venues/presenter";
import { servicePlacesAt } from "../venues/selling";
import { type Buyer, requireVerifiedPhone } from "./buyer";
import { keptTerms } from "./charges";
import { idempotently } from "./idempotency";
import { appliedCode, type Quote, quoteOrder } from "./quote";
import { type Orderer, requireOrderer } from "./round";
import { requireTimes, type Times } from "./timing";

/**
 * It waits for the database three times: for who is ordering and where, for the limits that apply,
 * and for the batch that stores the order and reads it back.
 */
export function placeOrder(
  services: Services,
  request: OrderRequest,
  findBuyer: () => Promise<Buyer>,
): Promise<StoredOrder> {
  const findByKey = (): Promise<StoredOrder | undefined> => orderWithKey(services.db, request);
  return retryOnStaleRead(async () => {
    const [buyer, branch, earlier] = await sideBySide([
      findBuyer(),
      requireBranchById(services, request.branch_id),
      findByKey(),
    ]);
    return idempotently(buyer, earlier, findByKey, () =>
      placeNewOrder(services, branch, request, buyer),
    );
  });
}

async function orderWithKey(
  db: DrizzleD1Database,
  { branch_id, idempotency_key: key }: OrderRequest,
): Promise<StoredOrder | undefined> {
  if (!key) return undefined;
  const businessId = sql`(select business_id from branches where id = ${branch_id})`;
  const found = await db
    .select({ id: orders.id })
    .from(orders)
    .where(and(eq(orders.businessId, businessId), eq(orders.idempotencyKey, key)))
    .get();
  return found && findOrderById(db, found.id);
}

async function placeNewOrder(
  services: Services,
  branch: Branch,
  request: OrderRequest,
  buyer: Buyer,
): Promise<StoredOrder> {
  const { db, env } = services;
  const counted = request.reservation ? "reservations" : "orders";
  const [, quote] = await sideBySide([
    countUse(db, addressLimit(counted, branch.businessId, buyer.client)),
    quoteOrder(services, branch, request, buyer),
  ]);
  const times = requireOpenAt(branch, request, quote);
  const { details, statements } = await requireOrderer(db, branch, request, quote, buyer);
  const order = checkedOrder(
    branch,
    request,
    quote,
    { ...times, ...details },
    { ...buyer, site: buyer.site ?? siteOf(services, branch) },
    gatewayTermsAt(env, branch),
  );
  requireStock(presenterFor(branch, buyer.language), quote.lines);
  const holder = { id: order.customerId, phone: order.phone };
  const limits =
    quote.coupon && order.couponCode ? limitsOn(holder, branch, quote.coupon.source) : [];
  const guards = limits.map(({ holds }) => precondition(db, holds));
  try {
    // Last, so that a passcode is sent only for an order that is otherwise good.
    if (!request.tab) requireVerifiedPhone(env, branch, order.phone, buyer);
    const beforehand = [...guards, ...quote.asked.statements, ...statements];
    return await storeOrder(db, branch, order, quote, beforehand, request.reservation);
  } catch (error) {
    // The batch itself keeps to the coupon's limits, so they are read only to explain a refusal.
    if (error instanceof Refused || violates(error, "precondition_holds"))
      await requireLimitsHold(db, limits);
    return refuseLostRace(error);
  }
}

/** Where the link leads, for an order that did not come through the storefront. */
function siteOf({ env }: Services, { file }: Branch): string | undefined {
  return file.domain ? `https://${file.domain}` : env.SITE_URL?.replace(/\/+$/, "");
}

function refuseLostRace(error: unknown): never {
  if (violates(error, "slot_has_room") || violates(error, "seating_is_free"))
    throw new Refused("slot_full", "This slot is full");
  if (violates(error, "wallet_covers_it"))
    throw new Refused("due_changed", "The wallet's balance has just changed");
  throw violates(error, "coupon_has_uses_left") ? usedUp() : error;
}

async function storeOrder(
  db: DrizzleD1Database,
  branch: Branch,
  order: NewOrder,
  quote: Quote,
  beforehand: readonly Statement[],
  booking: BookingRequest | undefined,
): Promise<StoredOrder> {
  const insertion = (stored: NewOrder): Statement[] => [
    ...beforehand,
    ...orderInsertion(db, stored, quote.lines, {
      maxUses: quote.coupon?.source.uses ?? null,
      capacity: branch.file.selling[quote.sellingType]?.scheduling?.capacity ?? null,
      places: servicePlacesAt(branch) ?? null,
      // A table needs no message for each round.
      jobs: jobsOnArrival(branch).filter(
        (job) => job !== "send-order-link" || typeof order.tabId !== "number",
      ),
    }),
  ];
  if (!booking)
    return orderPlacedBy(db, [stillPublished(db, branch), ...insertion(order)], order.ref);
  const { ref, name, phone, comment, customerId } = order;
  return book(
    db,
    branch,
    booking,
    { ref, name, phone, comment, customerId },
    ({ stay, table, statements }) => {
      const [slotFrom, slotTo] = [stay.from, stay.to].map((instant) =>
        new Date(instant).toISOString(),
      );
      const seated = {
        table,
        slotFrom,
        slotTo,
        status: ORDER_STATUS.scheduled,
        reservationId: reservationWithRef(ref),
      };
      return orderPlacedBy(db, [...statements, ...insertion({ ...order, ...seated })], ref);
    },
  );
}

function requireOpenAt(
  branch: Branch,
  request: OrderRequest,
  quote: Quote,
): Times & Pick<NewOrder, "createdAt"> {
  // The caller's current-time header is not believed here.
  const now = Date.now();
  if (branch.pausedUntil > now) throw new Refused("paused", "This branch has paused its ordering");
  return { ...requireTimes(branch, request, quote, now), createdAt: isoInUtc(now) };
}

function checkedOrder(
  branch: Branch,
  request: OrderRequest,
  quote: Quote,
  details: ReturnType<typeof requireOpenAt> & Orderer["details"],
  { language, customer, site }: Buyer,
  terms: readonly OnlineTerms[],
): NewOrder {
  requireMinimum(quote);
  requireExpectedAmounts(request, quote);
  const paymentType = details.tabId
    ? PAYMENT_TYPE.later
    : requirePaymentType(branch, request, quote, terms);

  const [venueLanguage] = branch.file.languages;
  return {
    ...quote.totals,
    ...keptTerms(presenterFor(branch, language), quote, customer !== undefined),
    ...details,
    groupId: quote.asked.groupId,
    paymentType,
    tradingDay: tradingDateAt(timetablesOf(branch), quote.servedAt),
    ref: randomSecret(),
    customerId: customer?.id,
    site,
    practiceWallet: quote.practiceWallet,
    businessId: branch.businessId,
    branchId: branch.id,
    branchName: branch.settings.name,
    venueLanguage,
    idempotencyKey: request.idempotency_key,
    status: details.slotFrom ? ORDER_STATUS.scheduled : ORDER_STATUS.pending,
    sellingType: quote.sellingType,
    priority: request.priority,
    searchName: withoutAccents(`${details.name} ${details.gift?.name ?? ""}`),
    language: language ?? venueLanguage,
    comment: request.comment,
    notes: request.notes,
    currency: quote.currency.code,
    couponCode: appliedCode(quote),
  };
}

function requireMinimum({ shortOfMinimum, currency }: Quote): void {
  if (shortOfMinimum === 0) return;
  throw new Refused(
    "below_minimum",
    `The subtotal is ${toDecimal(shortOfMinimum, currency)} short of the minimum order`,
  );
}

function requireExpectedAmounts(request: OrderRequest, { totals, currency }: Quote): void {
  for (const name of ["total", "due"] as const) {
    const expected = request[`expected_${name}`];
    if (expected === undefined || fromDecimal(expected, currency) === totals[name]) continue;
    throw new Refused(
      `${name}_changed`,
      `The ${name} is ${toDecimal(totals[name], currency)}, not ${expected}`,
    );
  }
}

/** Using the wallet forces cash for what is due. With nothing due, there is nothing to choose. */
function requirePaymentType(
  { file }: Branch,
  { payment_type }: OrderRequest,
  { way, totals }: Quote,
  terms: readonly OnlineTerms[],
): number {
  const { cash = false, credit = false } =
    (isReserveType(way) ? file.reservations : file.selling[way]) ?? {};
  const methods = methodsForAmount(
    allowedPayments(file.payments, { cash, credit }),
    terms,
    totals.due,
  );
  if (totals.due === 0 || (totals.wallet > 0 && methods.includes("cash"))) return PAYMENT_TYPE.cash;
  if (totals.wallet > 0)
    throw new Refused(
      "wallet_not_offered",
      "This venue takes no cash, so the wallet must cover the total",
    );
  const offered: number[] = methods.map((method) => PAYMENT_TYPE[method]);
  if (offered.includes(payment_type)) return payment_type;
  throw new Refused("payment_not_offered", `payment_type must be one of: ${offered.join(", ")}`);
}
