import type { Language } from "~/domain/language";
import { type Currency, currencyOf, type Money, toDecimal } from "~/domain/money";
import { ORDER_STATUS } from "~/domain/order-codes";
import type { Totals } from "~/domain/pricing/price-order";
import type { WireBill, WireOrder } from "~/v5/contract/order";
import type { Text } from "~/v5/venue-file/values";
import { practicePaid, wireTransaction } from "../ledger/wire-transaction";
import { wirePlace } from "../places/wire-place";
import { storedTextIn } from "../venues/presenter";
import type { QuotedLine, StoredOrder } from "./find-order";

/** What a quote and a stored order have in common. */
interface Bill {
  readonly currency: Currency;
  readonly lines: readonly QuotedLine[];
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
    order_lines: lines.map((line) => ({
      item_id: line.itemId,
      name: text(line.name),
      price_label_id: line.labelId,
      label: text(line.label),
      quantity: line.quantity,
      modifiers_details: line.modifiers.map((modifier) => ({
        ...modifier,
        name: text(modifier.name),
        price: decimal(modifier.price),
      })),
      comment: line.comment,
      unit_price: decimal(line.unitPrice),
      total_price: decimal(line.total),
      discount_id: line.discountId,
    })),
    amounts: {
      subtotal: decimal(totals.subtotal),
      coupon: decimal(totals.coupon),
      taxes: totals.taxes.map((tax) => ({ ...tax, amount: decimal(tax.amount) })),
      fees: decimal(totals.deliveryFee),
      tip: decimal(totals.tip),
      rounding: decimal(totals.rounding),
      total: decimal(totals.total),
      wallet: decimal(totals.wallet),
      due: decimal(totals.due),
    },
  };
}

export function wireOrder(order: StoredOrder, language: Language | undefined): WireOrder {
  const text = storedTextIn(language, order);
  const { id, ref, table, payment, slotFrom, slotTo } = order;
  return {
    id,
    ref,
    number: order.number,
    status: order.status,
    user_id: order.businessId,
    branch_id: order.branchId,
    branch_name: text(order.branchName),
    customer_id: order.customerId,
    timeline: [
      { status: slotFrom ? ORDER_STATUS.scheduled : ORDER_STATUS.pending, at: order.createdAt },
      ...order.events.map(({ status, at }) => ({ status, at })),
    ],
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
    practice_amount: toDecimal(
      order.practiceWallet + (payment ? practicePaid(payment) : 0),
      currencyOf(order.currency),
    ),
    ...wireBill(
      { currency: currencyOf(order.currency), lines: order.lines, totals: order },
      order.couponCode,
      text,
    ),
  };
}
