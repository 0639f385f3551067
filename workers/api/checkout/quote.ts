import { type Destination, termsOf } from "~/domain/destination";
import { type Currency, fromDecimal, type Money, roundingTo } from "~/domain/money";
import { discountsAt } from "~/domain/pricing/discount";
import { priceOrder } from "~/domain/pricing/price-order";
import type { VenueTax } from "~/domain/pricing/tax";
import type { ChargeTerms, Totals } from "~/domain/pricing/totals";
import { preparationOf } from "~/domain/schedule";
import {
  menuListOf,
  type SellingType,
  sellingTypeNamed,
  sellingTypeOf,
  type Way,
} from "~/domain/selling-type";
import type { WireQuote } from "~/v5/contract/order";
import type { QuoteRequest } from "~/v5/contract/order-request";
import { toCoupon } from "~/v5/read/promotions";
import { toDiscounts, toVenueTax } from "~/v5/read/venue";
import type { Text } from "~/v5/venue-file/values";
import { requireSameBusiness } from "../auth/tokens";
import { requireCoupon, type ValidCoupon } from "../coupons/find-coupon";
import { isPractisingAt } from "../gateways/accounts";
import { instantAt } from "../hours/branch-hours";
import { spendableOf } from "../ledger/wallet";
import { discountsOnList } from "../menu/wire-discounts";
import type { QuotedLine } from "../orders/find-order";
import { wireBill } from "../orders/wire-order";
import { findDestination } from "../places/destination";
import { requireRoom } from "../reservations/availability";
import { Refused } from "../runtime/refused";
import type { Services } from "../runtime/services";
import type { Branch } from "../venues/find-branch";
import { presenterFor } from "../venues/presenter";
import { typesAt } from "../venues/selling";
import type { Buyer } from "./buyer";
import { type AskedLines, askedLines } from "./group-order";
import { checkLines, quotedLine } from "./lines";

export interface Quote {
  readonly way: Way;
  readonly sellingType: SellingType;
  readonly currency: Currency;
  readonly asked: AskedLines;
  readonly lines: readonly QuotedLine[];
  readonly totals: Totals;
  readonly terms: Pick<ChargeTerms, "serviceChargePercent"> & { readonly venueTaxes: VenueTax[] };
  /** The part of the wallet's share that is practice money, which is spent first. */
  readonly practiceWallet: Money;
  readonly destination: Destination | undefined;
  readonly shortOfMinimum: Money;
  readonly preparationMinutes: number;
  /** The time that it is wanted for. */
  readonly servedAt: number;
  readonly coupon: ValidCoupon | undefined;
  /** Why that coupon grants nothing on this order, if it does not. */
  readonly couponRefusal: string | undefined;
}

/** Checks and prices the lines from the published menu. No price in the request is read. */
export async function quoteOrder(
  services: Services,
  branch: Branch,
  request: QuoteRequest,
  buyer: Buyer,
): Promise<Quote> {
  const { db } = services;
  const { file } = branch;
  const way = requireOfferedWay(branch, request);
  const sellingType = sellingTypeOf(way);
  const { customer } = buyer;
  requireSameBusiness(customer, branch);
  if (request.use_wallet && !file.wallet)
    throw new Refused("wallet_not_offered", "This venue has no wallet");
  if (request.use_wallet && !customer)
    throw new Refused("unauthorized", "use_wallet needs a customer's token");
  if (request.tip > 0 && file.tips.length === 0)
    throw new Refused("tip_not_offered", "This venue takes no tips");

  const currency = roundingTo(file.round_to, file.currency);
  const present = presenterFor(branch, buyer.language);
  const list = menuListOf(way);
  const wantedAt = request.reservation?.starts_at ?? request.scheduled_at;
  const servedAt = wantedAt ? instantAt(branch, wantedAt) : Date.now();
  const asked = await askedLines(db, branch, request);
  const checked = checkLines(present, list, asked.choices, servedAt);
  const isDelivery = sellingType === "delivery";
  const destination = isDelivery ? findDestination(branch, request) : undefined;
  // The storefront's orders carry only codes that were accepted before, so they are no guesses. One
  // guest's wrong codes would otherwise cost everyone on the same Wi-Fi their coupon.
  const guesser = buyer.isStorefront ? undefined : buyer.client;
  const { coupon_code: code } = request;
  const coupon = code ? await requireCoupon(db, branch, code, guesser, customer) : undefined;
  const wallet =
    request.use_wallet && customer
      ? spendableOf(customer, isPractisingAt(services.env, branch))
      : undefined;

  const terms = {
    venueTaxes: present.taxes(file.taxes).map(toVenueTax),
    serviceChargePercent: file.selling[sellingType]?.service_charge,
  };
  const discounts = toDiscounts(discountsOnList(branch, list), currency);
  const { lines, couponRefusal, shortOfMinimum, ...totals } = priceOrder({
    ...terms,
    currency,
    lines: checked,
    discounts: discountsAt(discounts, file.time_zone, servedAt),
    coupon: coupon && toCoupon(coupon.terms, currency),
    delivery: isDelivery ? termsOf(destination) : undefined,
    loggedIn: customer !== undefined,
    walletBalance: wallet?.amount,
    tip: fromDecimal(request.tip, currency),
  });
  return {
    way,
    sellingType,
    currency,
    asked,
    lines: lines.map((line, index) => ({
      ...quotedLine(line),
      person: asked.people[index] ?? null,
    })),
    totals,
    terms,
    practiceWallet: Math.min(totals.wallet, wallet?.practice ?? 0),
    coupon,
    couponRefusal,
    destination,
    shortOfMinimum,
    servedAt,
    preparationMinutes: preparationOf(checked),
  };
}

function requireOfferedWay(
  branch: Branch,
  { selling_types: name, reservation }: QuoteRequest,
): Way {
  if (!branch.file.cart)
    throw new Refused("type_not_offered", "This venue's menu is only for browsing");
  if (reservation) {
    if (requireRoom(branch, reservation.type).terms.order_ahead) return reservation.type;
    throw new Refused("reservation_not_offered", "This venue takes no order with a reservation");
  }
  const type = sellingTypeNamed(name);
  const offered = typesAt(branch);
  if (type && offered.includes(type)) return type;
  throw new Refused("type_not_offered", `selling_types must be one of: ${offered.join(", ")}`);
}

/** A coupon that grants nothing is not used up by the order. */
export function appliedCode({ coupon, couponRefusal }: Quote): string {
  return coupon && !couponRefusal ? coupon.terms.code : "";
}

export function wireQuote(quote: Quote, text: (value: Text) => string): WireQuote {
  const bill = wireBill(quote, appliedCode(quote), text);
  return {
    ...bill,
    coupon: quote.coupon ? { ...quote.coupon.terms, discount: bill.amounts.coupon } : null,
    coupon_refusal: quote.couponRefusal ?? "",
  };
}
