import { isDeepStrictEqual } from "node:util";
import { sum } from "~/domain/money";
import { ORDER_STATUS, orderStatusOf } from "~/domain/order-codes";
import { auditChanges, auditRefundLimits, auditStock } from "./audit-changes";
import type { Books } from "./books";
import { type Check, total, where } from "./checks";
import { DISHES } from "./dishes";
import { couponOf, endsFull, TOP_UP } from "./plans";
import { reckon } from "./reckoning";
import type { RushVenue } from "./venue";

const isLive = ({ status }) =>
  status !== ORDER_STATUS.cancelled && status !== ORDER_STATUS.rejected;
const historyOf = ({ orderEvents }: Books, id: number) =>
  where(where(orderEvents, "order_id", id), "kind", "status").map(({ status }) => status);

/** Every way in which the books differ from what customers and staff did and were told. */
export function audit(books: Books, venue: RushVenue) {
  const faults: string[] = [];
  const check: Check = (subject, found, expected) => {
    if (!isDeepStrictEqual(found, expected))
      faults.push(`${subject}: ${JSON.stringify(found)}, not ${JSON.stringify(expected)}`);
  };
  const parts = [
    auditOrders,
    auditChanges,
    auditWallets,
    auditPayments,
    auditRefundLimits,
    auditStock,
    auditLimits,
    auditWebhooks,
  ];
  for (const part of parts) part(check, books, venue);
  return faults;
}

function auditOrders(check: Check, books: Books, { diary, size }: RushVenue) {
  const { orders, lines } = books;
  const confirmed = [...diary.orders.values()].filter(({ confirmedId }) => confirmedId);
  check("Orders confirmed", confirmed.length, size.customers * size.ordersEach);
  check("Orders refused though placed", diary.counts["refused, though it had been placed"] ?? 0, 0);
  const strays = orders.filter(({ comment }) => !diary.orders.has(comment));
  check("Orders that nobody placed", strays, []);
  const misnumbered = orders.filter(({ number }, index) => number !== index + 1);
  check("Orders numbered out of turn", misnumbered.length, 0);

  for (const [note, entry] of diary.orders) {
    const { plan, phone, bill, confirmedId, asked, granted } = entry;
    const [order, ...copies] = where(orders, "comment", note);
    check(`Copies of order ${note}`, order ? copies.length + 1 : 0, 1);
    if (!order) continue;
    if (confirmedId) check(`Id of order ${note}`, order.id, confirmedId);
    check(`Phone of order ${note}`, phone.endsWith(order.phone), true);
    check(
      `Lines of order ${note}`,
      where(lines, "order_id", order.id).map(({ item_id, quantity }) => [item_id, quantity]),
      bill.lines.map(({ dish, count }) => [DISHES[dish].item, count]),
    );
    const { placed, paid } = reckon(entry);
    check(
      `Amounts of order ${note}`,
      [order.total, order.due, order.wallet],
      [placed, bill.due, paid.wallet],
    );

    const first = order.slot_from ? ORDER_STATUS.scheduled : ORDER_STATUS.pending;
    check(`History of order ${note}`, historyOf(books, order.id), granted);
    check(`Status of order ${note}`, order.status, granted.at(-1) ?? first);
    // Only a race between the customer and staff has a loser, and it has a winner too.
    const granting =
      plan.afterwards === "cancels as staff act" ? Math.min(1, asked.length) : asked.length;
    check(`Changes granted to order ${note}`, granted.length, granting);
  }
}

function auditWallets(check: Check, books: Books, { diary }: RushVenue) {
  const orders = [...diary.orders.values()];
  for (const { id, phone, balance } of books.customers) {
    const entries = where(books.walletEntries, "customer_id", id);
    const bought = diary.topUps.filter((each) => each === phone).length * TOP_UP.credit;
    const spent = sum(where(orders, "phone", phone).map((entry) => reckon(entry).kept.wallet));
    check(`Balance of ${phone}`, balance, bought - spent);
    check(`Ledger of ${phone}`, total(entries, "amount"), balance);
    const overdrawn = entries.filter(
      (_, index) => total(entries.slice(0, index + 1), "amount") < 0,
    );
    check(`Overdrafts of ${phone}`, overdrawn, []);
  }
  for (const order of books.orders) {
    const entry = diary.orders.get(order.comment);
    if (!entry) continue;
    const { paid, changes, held, kept } = reckon(entry);
    const moves = [
      -paid.wallet,
      ...changes.map(({ back }) => back.wallet),
      held.wallet - kept.wallet,
    ];
    check(
      `Wallet entries of order ${order.comment}`,
      where(books.walletEntries, "order_id", order.id).map(({ amount }) => amount),
      moves.filter((amount) => amount !== 0),
    );
  }
}

function auditPayments(check: Check, books: Books, { diary }: RushVenue) {
  const keptOf = (captures) =>
    total(captures, "amount") - sum(captures.flatMap((each) => each.refunds));
  let owed = diary.topUps.length * TOP_UP.price;
  for (const order of books.orders) {
    const entry = diary.orders.get(order.comment);
    const isOnline = entry?.plan.pays === "online";
    const [payment] = where(books.payments, "order_id", order.id);
    check(`Order ${order.comment} has a payment`, payment !== undefined, isOnline);
    if (!payment || !entry) continue;
    const captures = where(books.attempts, "payment_id", payment.id).flatMap(({ url }) =>
      where(books.captures, "url", url),
    );
    const price = reckon(entry).kept.online;
    const ending = captures.length > 0 ? "refunded" : "expired";
    check(`Money kept for order ${order.comment}`, keptOf(captures), price);
    check(`Payment of order ${order.comment}`, payment.state, isLive(order) ? "paid" : ending);
    owed += price;
  }
  check(
    "Top-ups",
    where(books.payments, "order_id", null).map(({ state }) => state),
    diary.topUps.map(() => "paid"),
  );
  check("Money kept at the gateway", keptOf(books.captures), owed);
}

function auditLimits(check: Check, books: Books, { diary, size, slots }: RushVenue) {
  for (const [wave, slot] of slots.entries()) {
    const [code, start] = [couponOf(wave), Date.parse(slot)];
    const limited = {
      coupon: [
        total(where(books.coupons, "code", code), "used"),
        where(books.orders, "coupon_code", code),
      ],
      slot: [
        total(where(books.slots, "starts_at", start), "booked"),
        books.orders.filter(({ slot_from }) => Date.parse(slot_from) === start),
      ],
    };
    for (const [kind, [counter, takers]] of Object.entries(limited)) {
      const name = `${kind} ${wave}`;
      const held = takers.filter(isLive).length;
      check(`Counter of ${name}`, counter, held);
      check(`Holders of ${name}`, held, endsFull(wave) ? size.limit : Math.min(held, size.limit));
      check(`Takers of ${name}`, takers.length, Math.max(takers.length, size.limit));
      if (endsFull(wave)) check(`Refusals of ${name}`, `refused: ${name}` in diary.counts, true);
    }
  }
}

function auditWebhooks(check: Check, books: Books, { diary }: RushVenue) {
  const { deliveries } = books;
  check("Work left undone", books.unfinished, []);
  check("Webhooks with a bad signature", where(deliveries, "isSigned", false), []);
  const ids = new Set(books.orders.map(({ id }) => id));
  const strays = deliveries.filter(({ orderId }) => !ids.has(orderId));
  check("Webhooks of no order", strays, []);
  for (const { id, comment } of books.orders) {
    const entry = diary.orders.get(comment);
    const history = historyOf(books, id).map(orderStatusOf);
    // The venue never hears of an order that was left unpaid.
    const events = entry?.confirmedId
      ? ["placed", ...history, ...reckon(entry).changes.map(() => "amended")]
      : [];
    // A repeat has the same id, by which a receiver drops it.
    const taken = new Map(
      where(deliveries, "orderId", id).flatMap((each) =>
        each.isTaken ? [[each.id, each.type]] : [],
      ),
    );
    check(
      `Webhooks of order ${comment}`,
      [...taken.values()].sort(),
      events.map((event) => `order.${event}`).sort(),
    );
  }
}
