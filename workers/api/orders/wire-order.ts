import type { Language } from "~/domain/language";
import { type Currency, currencyOf, type Money, mapAmounts, toDecimal } from "~/domain/money";
import { isCalledOff, orderStatusOf } from "~/domain/order-codes";
import type { Totals } from "~/domain/pricing/totals";
import { fingerprint } from "~/domain/text";
import { ZATCA_COUNTRY } from "~/domain/zatca";
import type { WireBill, WireDocument, WireOrder } from "~/v5/contract/order";
import type { Text } from "~/v5/venue-file/values";
import type { StoredModifier } from "../db/tables/orders";
import { isPaidInPractice, wireTransaction } from "../ledger/wire-transaction";
import { wirePlace } from "../places/wire-place";
import { storedTextIn } from "../venues/presenter";
import { cashbackOf } from "./cashback";
import { canUndo, timelineOf } from "./events";
import { figuresOf, removedLines } from "./figures";
import type { QuotedLine, StoredOrder } from "./find-order";
import { wireOrderTab } from "./rounds";

type Line = QuotedLine & { readonly position?: number };

type WireOption = WireBill["order_lines"][number]["taken_off"][number];

/** What a quote and a stored order have in common. */
interface Bill {
  readonly currency: Currency;
  readonly lines: readonly Line[];
  readonly totals: Totals;
}

export function wireBill(
  { currency, lines, totals }: Bill,
  couponCode: string,
  text: (value: Text) => string,
): WireBill {
  const decimal = (amount: Money): number => toDecimal(amount, currency);
  return {
    currency: currency.code,
    coupon_code: couponCode,
    order_lines: wireLines(lines, currency, text),
    amounts: {
      subtotal: decimal(totals.subtotal),
      coupon: decimal(totals.coupon),
      service_charge: decimal(totals.serviceCharge),
      taxes: totals.taxes.map((tax) => ({ ...tax, amount: decimal(tax.amount) })),
      fees: decimal(totals.deliveryFee),
      tip: decimal(totals.tip),
      rounding: decimal(totals.rounding),
      total: decimal(totals.total),
      goodwill: decimal(totals.goodwill ?? 0),
      wallet: decimal(totals.wallet),
      due: decimal(totals.due),
    },
  };
}

export function wireOrder(order: StoredOrder, language: Language | undefined): WireOrder {
  const text = storedTextIn(language, order);
  const { id, ref, table, payment, slotFrom, slotTo } = order;
  const currency = currencyOf(order.currency);
  const decimal = (amount: Money): number => toDecimal(amount, currency);
  const status = orderStatusOf(order.status) ?? "pending";
  const { lines, totals, practiceWallet } = figuresOf(order);
  const { order_lines, amounts } = wireBill(
    { currency, lines: order.lines, totals: order },
    "",
    text,
  );
  return {
    id,
    ref,
    number: order.number,
    status: order.status,
    user_id: order.businessId,
    branch_id: order.branchId,
    branch_name: text(order.branchName),
    customer_id: order.customerId,
    timeline: timelineOf(order),
    transaction: payment
      ? wireTransaction(payment, { order: { id, ref }, package_name: "" })
      : null,
    selling_types: order.sellingType,
    created_at: order.createdAt,
    name: order.name,
    phone: order.phone,
    dial_code: order.dialCode,
    car: order.car,
    table: table && { ...table, name: text(table.name) },
    ...wirePlace(order.destination, text),
    gift: order.gift,
    slot: slotFrom && slotTo ? { from: slotFrom, to: slotTo } : null,
    promised_at: order.promisedAt,
    comment: order.comment,
    notes: order.notes,
    priority: order.priority,
    payment_type: order.paymentType,
    reservation_id: order.reservationId,
    users: order.reservation?.party,
    rated: order.isRated,
    group_id: order.groupId,
    tab: wireOrderTab(order, decimal),
    practice_amount: decimal(
      practiceWallet + (payment && isPaidInPractice(payment) ? totals.due : 0),
    ),
    practice_returned: decimal(order.practiceWallet - (isCalledOff(status) ? 0 : practiceWallet)),
    delayed: order.events.some(({ kind }) => kind === "delay"),
    prepare_at: order.prepareAt ? new Date(order.prepareAt).toISOString() : order.createdAt,
    arrived_at: order.arrivedAt,
    reason: order.reason ?? "",
    reason_note: order.reasonNote,
    reservation_number: order.reservation?.number,
    reservation_status: order.reservation?.status,
    invoice: wireInvoice(order, text),
    cashback: decimal(cashbackOf(order)),
    can_undo: canUndo(order),
    subscribers: order.subscriptions.map(({ channel, endpoint }) => ({
      channel,
      device: endpoint && fingerprint(endpoint),
    })),
    amendments: order.amendments.map(({ uncollected, online, wallet, cash, ...amendment }) => ({
      at: amendment.at,
      removed: wireLines(removedLines(order, amendment), currency, text),
      goodwill: decimal(amendment.goodwill),
      given_back: mapAmounts({ uncollected, online, wallet, cash }, decimal),
      reason: amendment.reason ?? "",
      reason_note: amendment.reasonNote,
    })),
    as_placed: order.amendments.length > 0 ? { order_lines, amounts } : null,
    ...wireBill({ currency, lines, totals }, order.couponCode, text),
  };
}

function wireInvoice(order: StoredOrder, text: (value: Text) => string): WireOrder["invoice"] {
  const { invoice } = order;
  const currency = currencyOf(order.currency);
  const decimal = (amount: Money): number => toDecimal(amount, currency);
  const [issued, ...credits] = order.documents;
  if (!invoice || !issued) return null;
  const wireDocument = ({ number, issuedAt, total, rates }: typeof issued): WireDocument => ({
    number,
    issued_at: issuedAt,
    total: decimal(total),
    rates: rates.map((rate) => ({ ...rate, net: decimal(rate.net), amount: decimal(rate.amount) })),
  });
  const arabic = storedTextIn("ar", order);
  return {
    ...wireDocument(issued),
    seller: { name: text(invoice.name), address: text(invoice.address) },
    tax_id: invoice.taxId,
    credit_notes: credits.map((note) => {
      const cause = order.amendments.find(({ sequence }) => sequence === note.sequence) ?? order;
      const removed = "removed" in cause ? [...cause.removed] : [];
      return {
        ...wireDocument(note),
        removed,
        reason: cause.reason ?? "",
        reason_note: cause.reasonNote,
      };
    }),
    arabic:
      invoice.country === ZATCA_COUNTRY
        ? {
            seller: { name: arabic(invoice.name), address: arabic(invoice.address) },
            order_lines: wireLines(order.lines, currency, arabic),
            tax_names: invoice.arabicTaxNames,
          }
        : null,
  };
}

/** A line that has lost all its units is left out. */
function wireLines(
  lines: readonly Line[],
  currency: Currency,
  text: (value: Text) => string,
): WireBill["order_lines"] {
  const decimal = (amount: Money): number => toDecimal(amount, currency);
  const wireOption = ({
    id,
    name,
    group = "",
    quantity,
    price,
    parentId,
  }: StoredModifier): WireOption => ({
    id,
    name: text(name),
    group: text(group),
    quantity,
    price: decimal(price),
    parent_id: parentId,
  });
  return lines
    .map((line, index) => ({
      line: line.position ?? index,
      item_id: line.itemId,
      name: text(line.name),
      price_label_id: line.labelId,
      label: text(line.label),
      quantity: line.quantity,
      modifiers_details: line.modifiers.map(wireOption),
      taken_off: line.takenOff.map(wireOption),
      comment: line.comment,
      unit_price: decimal(line.unitPrice),
      total_price: decimal(line.total),
      discount_id: line.discountId,
      discount: decimal(line.unitDiscount * line.quantity),
      person: line.person && { id: line.person.id, name: line.person.name },
    }))
    .filter(({ quantity }) => quantity > 0);
}
