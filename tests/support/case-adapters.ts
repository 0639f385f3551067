import { DAY_MINUTES } from "~/domain/duration";
import { isoInZone, openDays } from "~/domain/hours";
import { directionOf } from "~/domain/language";
import { currencyOf, fromDecimal, roundingTo, sum, toDecimal } from "~/domain/money";
import { openStateAt } from "~/domain/open-state";
import { parsePhone } from "~/domain/phone";
import { linesAfter } from "~/domain/pricing/amend";
import { shortOfFreeDelivery } from "~/domain/pricing/delivery-fee";
import { priceOrder } from "~/domain/pricing/price-order";
import { equalShares, lineShares } from "~/domain/pricing/split";
import { addUp } from "~/domain/pricing/totals";
import { cutSlots, defaultOrderTime, defaultSlot, keptSlots } from "~/domain/schedule";
import { matcherFor, searchable } from "~/domain/search";
import { areaAtPin } from "~/domain/zones";
import { schedule as weekSchedule } from "~/v5/contract/availability";
import { checkout } from "~/v5/contract/checkout";
import { toWeeklyHours } from "~/v5/read/availability";
import { toCheckoutSettings } from "~/v5/read/checkout";
import { readCoverage } from "~/v5/read/zones";
import { detectLanguage } from "~/visitor/language.server";

// Each adapter only renames and converts. All the rules are the product's own.

function priced(input) {
  const currency = roundingTo(Number(input.roundTo), input.currency);
  const money = (amount = "0") => fromDecimal(amount, currency);
  const decimal = (amount) => toDecimal(amount, currency).toFixed(currency.digits);
  const taxes = (list = []) => list.map((tax) => ({ ...tax, rate: Number(tax.rate) }));
  const reduction = (given) =>
    given && { ...given, value: given.type === "fixed" ? money(given.value) : Number(given.value) };
  const byId = (given = {}) =>
    Object.fromEntries(Object.entries(given).map(([id, each]) => [id, reduction(each)]));
  const terms = input.shipping ?? input.zone;

  const charges = {
    currency,
    venueTaxes: taxes(input.venueTaxes),
    serviceChargePercent: Number(input.serviceCharge ?? 0),
  };
  const order = priceOrder({
    ...charges,
    lines: input.lines.map((line) => ({
      itemId: line.item,
      categoryId: line.category,
      price: money(line.price),
      count: line.count,
      disabled: line.disabled,
      weight: Number(line.weight ?? 0),
      shippingWeight: Number(line.shippingWeight ?? 0),
      taxes: taxes(line.taxes),
      modifiers: (line.modifiers ?? []).map((modifier) => ({
        price: money(modifier.price),
        quantity: modifier.quantity ?? 1,
        taxes: taxes(modifier.taxes),
      })),
    })),
    discounts: {
      allMenu: reduction(input.discounts?.allMenu),
      items: byId(input.discounts?.items),
      categories: byId(input.discounts?.categories),
    },
    coupon: reduction(input.coupon),
    loggedIn: input.loggedIn,
    delivery: terms && {
      fixedFee: money(terms.fixedFees ?? terms.fees),
      feePerKg: money(terms.feesPerKg),
      minimumOrder: money(terms.minOrder),
      freeOver: terms.freeOver && money(terms.freeOver),
    },
    tip: money(input.tip),
    walletBalance: money(input.walletBalance),
  });

  const tax = ({ taxes: all }, inclusive) =>
    decimal(sum(all.filter((each) => each.inclusive === inclusive).map((each) => each.amount)));
  return { order, charges, decimal, tax };
}

function amend(input) {
  const { order, charges, decimal, tax } = priced(input);
  const lines = linesAfter(
    order.lines.map((line) => ({ ...line, quantity: line.count })),
    input.removed.map(({ line, count }) => ({ line, quantity: count })),
  );
  const after = addUp(lines, { ...charges, deliveryFee: order.deliveryFee, tip: order.tip });
  return {
    totalBefore: decimal(order.total),
    total: decimal(after.total),
    coupon: decimal(after.coupon),
    serviceCharge: decimal(after.serviceCharge),
    inclusiveTax: tax(after, true),
    exclusiveTax: tax(after, false),
  };
}

function split(input) {
  const { order, charges, decimal } = priced(input);
  const lines = order.lines.map((line) => ({ ...line, quantity: line.count }));
  return {
    total: decimal(order.total),
    lineShares: lineShares(order.total, lines, charges.currency).map(decimal),
    equalShares: equalShares(order.total, input.ways, charges.currency).map(decimal),
  };
}

function pricing(input, more = []) {
  const { order, decimal, tax } = priced(input);
  const amounts = [
    "subtotal",
    "coupon",
    "deliveryFee",
    "rounding",
    "total",
    "wallet",
    "due",
    "shortOfMinimum",
    ...more,
  ];
  return {
    lineTotals: order.lines.map((line) => decimal(line.total)),
    lineCoupons: order.lines.map((line) => decimal(line.couponAmount)),
    inclusiveTax: tax(order, true),
    exclusiveTax: tax(order, false),
    ...Object.fromEntries(amounts.map((name) => [name, decimal(order[name])])),
  };
}

function charges(input) {
  const { order, decimal } = priced(input);
  return {
    ...pricing(input, ["serviceCharge"]),
    shortOfFreeDelivery: decimal(shortOfFreeDelivery(order.freeOver, order.subtotal)),
  };
}

async function language({ acceptLanguage, cookie }) {
  const headers = new Headers();
  if (acceptLanguage) headers.set("Accept-Language", acceptLanguage);
  if (cookie) headers.set("Cookie", `i18n_redirected=${cookie}`);
  const locale = await detectLanguage(new Request("http://localhost/", { headers }));
  return { locale, dir: directionOf(locale) };
}

function phone({ typed, country }) {
  return { e164: parsePhone(typed, country)?.e164 ?? null };
}

function search({ query, names }) {
  const matches = matcherFor(query);
  return { found: names.filter((name) => matches(searchable(name))) };
}

function schedule({ timeZone, week, slotMinutes, scheduled, ...input }) {
  const now = Date.parse(input.now);
  const { scheduling } = toCheckoutSettings(checkout.parse({ scheduled_orders: scheduled }), []);
  const hours = toWeeklyHours(weekSchedule.parse(week)) ?? {};
  const daysAhead = Math.ceil((scheduling?.maxAdvanceMinutes ?? 0) / DAY_MINUTES) + 1;
  const days = openDays({ hours, timeZone }, now, daysAhead);
  const { isOpen } = openStateAt(
    days.flatMap((day) => day.periods),
    now,
  );
  const slots = scheduling ? keptSlots(cutSlots(days, slotMinutes), scheduling, now) : [];
  const start = (slot) => (slot ? isoInZone(slot.from, timeZone) : null);
  return {
    open: isOpen,
    orderTime: defaultOrderTime(isOpen, scheduling, slots) ?? null,
    slotCount: slots.length,
    firstSlot: start(slots[0]),
    lastSlot: start(slots.at(-1)),
    defaultSlot: start(defaultSlot(slots)),
  };
}

function zones(input) {
  const withIds = input.zones.map((zone) => ({
    ...zone,
    branch: { id: 1 },
    areas: zone.areas.map((area, id) => ({ id, ...area })),
  }));
  const coverage = readCoverage({ zones: withIds }, { currency: currencyOf("KWD"), country: "KW" });
  return { zone: areaAtPin(coverage.zones, input.location)?.zone.id ?? null };
}

export const ADAPTERS = {
  pricing,
  charges,
  amend,
  split,
  language,
  phone,
  search,
  schedule,
  zones,
};
