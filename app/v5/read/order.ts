import type { z } from "zod";
import {
  type Currency,
  currencyOf,
  fromSignedDecimal,
  type Money,
  mapAmounts,
} from "~/domain/money";
import type { LineOption } from "~/domain/options";
import type {
  Bill,
  BillLine,
  Invoice,
  Order,
  OrderProgress,
  OrderTab,
  Quote,
  TaxDocument,
} from "~/domain/order";
import { orderStatusOf } from "~/domain/order-codes";
import { paymentMethodOf } from "~/domain/payment";
import { type Explanation, reasonNamed } from "~/domain/reasons";
import { REQUEST_STATUS } from "~/domain/reservation";
import { preparationDueAt } from "~/domain/schedule";
import { sellingTypeNamed } from "~/domain/selling-type";
import { UPDATE_CHANNELS } from "~/domain/updates";
import {
  latestOrderAnswer,
  orderAnswer,
  type orderProgress,
  ordersAnswer,
  quoteAnswer,
  type WireBill,
  type WireDocument,
  type WireOrder,
} from "../contract/order";
import { toAddress, toPin } from "./address";
import { toCoupon } from "./promotions";
import { toPeriod } from "./shifts";
import { toTransaction } from "./transaction";

export function readQuote(answer: unknown): Quote {
  const quote = quoteAnswer.parse(answer);
  const bill = toBill(quote);
  return { ...bill, coupon: quote.coupon ? toCoupon(quote.coupon, bill.currency) : undefined };
}

export function readOrder(answer: unknown): Order {
  return toOrder(orderAnswer.parse(answer).order);
}

export function readLatestOrder(answer: unknown): { order: Order; step: string } {
  const { order, step } = latestOrderAnswer.parse(answer);
  return { order: toOrder(order), step };
}

export function readOrders(answer: unknown): { orders: Order[]; hasMore: boolean } {
  const { orders, has_more } = ordersAnswer.parse(answer);
  return { orders: orders.map(toOrder), hasMore: has_more };
}

export function toExplanation(wire: { reason: string; reason_note: string }): Explanation {
  return { reason: reasonNamed(wire.reason), note: wire.reason_note };
}

export function toOrder(order: WireOrder): Order {
  const currency = currencyOf(order.currency);
  const money = (amount: number): Money => fromSignedDecimal(amount, currency);
  const placed = order.as_placed ?? order;
  return {
    ...toBill(order),
    ...toProgress(order),
    groupId: order.group_id ?? undefined,
    tab: toOrderTab(order.tab, money),
    amendments: order.amendments.map((each) => ({
      ...toExplanation(each),
      at: Date.parse(each.at),
      removed: toLines(each.removed, currency),
      goodwill: money(each.goodwill),
      givenBack: mapAmounts(each.given_back, money),
    })),
    placedTotal: money(placed.amounts.total),
    invoice: toInvoice(order),
    cashback: money(order.cashback),
    arrivedAt: order.arrived_at ? Date.parse(order.arrived_at) : undefined,
    canUndo: order.can_undo,
    subscribers: order.subscribers.flatMap(({ channel: name, device }) =>
      UPDATE_CHANNELS.filter((each) => each === name).map((channel) => ({ channel, device })),
    ),
    reservationNumber: order.reservation_number ?? undefined,
    isNoShow: order.reservation_status === REQUEST_STATUS.no_show,
    id: order.id,
    secret: order.ref,
    number: order.number,
    businessId: order.user_id,
    branchId: order.branch_id,
    customerId: order.customer_id ?? undefined,
    choices: placed.order_lines.map((line) => ({
      itemId: line.item_id,
      labelId: line.price_label_id,
      modifiers: [
        ...line.modifiers_details.map(({ id, quantity }) => ({ id, quantity })),
        ...line.taken_off.map(({ id }) => ({ id, quantity: 0 })),
      ],
      note: line.comment,
      count: line.quantity,
    })),
    transaction: order.transaction ? toTransaction(order.transaction) : undefined,
    branchName: order.branch_name,
    placedAt: Date.parse(order.created_at),
    name: order.name,
    phone: order.phone,
    car: order.car ?? undefined,
    table: order.table ?? undefined,
    destination: order.address
      ? {
          areaId: order.area_id ?? undefined,
          areaName: order.area_name,
          country: order.shipping_country,
          address: toAddress(order.address),
          pin: toPin(order.address),
        }
      : undefined,
    gift: order.gift ?? undefined,
    payment: paymentMethodOf(order.payment_type),
    note: order.comment,
    reservationId: order.reservation_id ?? undefined,
    party: order.users ?? undefined,
    isRated: order.rated,
    practiceAmount: money(order.practice_amount),
    practiceReturned: money(order.practice_returned),
  };
}

export function toProgress(
  order: z.output<typeof orderProgress>,
): Omit<OrderProgress, "transaction"> {
  const dueBySlot = order.slot ? preparationDueAt(Date.parse(order.slot.from)) : 0;
  return {
    status: orderStatusOf(order.status) ?? "pending",
    sellingType: sellingTypeNamed(order.selling_types),
    timeline: order.timeline.map(({ status, at }) => ({
      status: orderStatusOf(status) ?? "pending",
      at: Date.parse(at),
    })),
    slot: order.slot ? toPeriod(order.slot) : undefined,
    promisedAt: order.promised_at ? Date.parse(order.promised_at) : undefined,
    prepareAt: order.prepare_at ? Date.parse(order.prepare_at) : dueBySlot,
    isDelayed: order.delayed,
    explanation: toExplanation(order),
  };
}

function toOrderTab(tab: WireOrder["tab"], money: (amount: number) => Money): OrderTab | undefined {
  if (!tab) return undefined;
  const { online_pending: onlinePending, ...refunds } = tab.refunds;
  return {
    id: tab.id,
    isOpen: tab.open,
    membership: tab.member ? { id: tab.member.id, secret: tab.member.ref } : undefined,
    payments: mapAmounts(tab.payments, money),
    unpaid: money(tab.unpaid),
    tips: money(tab.tips),
    refunds: mapAmounts({ ...refunds, onlinePending }, money),
  };
}

function toInvoice({ invoice, ...order }: WireOrder): Invoice | undefined {
  if (!invoice) return undefined;
  const bill = toBill({ ...order, ...order.as_placed });
  const money = (amount: number): Money => fromSignedDecimal(amount, bill.currency);
  const toDocument = (wire: WireDocument): TaxDocument => ({
    number: wire.number,
    issuedAt: Date.parse(wire.issued_at),
    total: money(wire.total),
    rates: wire.rates.map((rate) => ({
      ...rate,
      net: money(rate.net),
      amount: money(rate.amount),
    })),
  });
  const { seller, tax_id: taxId, arabic } = invoice;
  return {
    ...toDocument(invoice),
    bill,
    seller,
    taxId,
    creditNotes: invoice.credit_notes.map((each) => ({
      ...toDocument(each),
      removed: each.removed,
      ...toExplanation(each),
    })),
    arabic: arabic
      ? {
          seller: arabic.seller,
          lines: toLines(arabic.order_lines, bill.currency),
          taxNames: arabic.tax_names,
        }
      : undefined,
  };
}

export function toBill({ currency: code, order_lines, amounts, coupon_code }: WireBill): Bill {
  const currency = currencyOf(code);
  const money = (amount: number): Money => fromSignedDecimal(amount, currency);
  return {
    currency,
    couponCode: coupon_code,
    lines: toLines(order_lines, currency),
    totals: {
      subtotal: money(amounts.subtotal),
      coupon: money(amounts.coupon),
      serviceCharge: money(amounts.service_charge),
      taxes: amounts.taxes.map((tax) => ({ ...tax, amount: money(tax.amount) })),
      deliveryFee: money(amounts.fees),
      tip: money(amounts.tip),
      rounding: money(amounts.rounding),
      total: money(amounts.total),
      goodwill: money(amounts.goodwill),
      wallet: money(amounts.wallet),
      due: money(amounts.due),
    },
  };
}

function toLines(lines: WireBill["order_lines"], currency: Currency): BillLine[] {
  return lines.map((line, index) => ({
    position: line.line ?? index,
    itemId: line.item_id,
    name: line.name,
    size: line.label,
    modifiers: line.modifiers_details.map(toOption),
    takenOff: line.taken_off.map(toOption),
    note: line.comment,
    count: line.quantity,
    total: fromSignedDecimal(line.total_price, currency),
    discount: fromSignedDecimal(line.discount, currency),
    person: line.person ?? undefined,
  }));
}

function toOption({
  id,
  name,
  group,
  quantity,
  parent_id,
}: WireBill["order_lines"][number]["taken_off"][number]): LineOption {
  return { id, name, group, quantity, parentId: parent_id ?? undefined };
}
