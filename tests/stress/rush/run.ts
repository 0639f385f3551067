import { Customer } from "./customer";
import { plansFor } from "./plans";
import type { RushVenue } from "./venue";

const LOSES_REFUND_EVERY = 5;

/** Logs the customers in, and then lets them all order at once. */
export async function runRush(venue: RushVenue, onPartRefund?: () => void) {
  const { tap, diary } = venue;
  const refunds = { part: 0, whole: 0 };
  tap.losesAnswer = ({ url, body }) => {
    if (!/refunds\/?$/.test(url.pathname)) return false;
    const { charge_id, amount } = JSON.parse(body);
    const charge = [...diary.paidAt].map(tap.chargeAt).find(({ id }) => id === charge_id);
    const kind = amount < charge.amount ? "part" : "whole";
    if (kind === "part") onPartRefund?.();
    const isLost = refunds[kind]++ % LOSES_REFUND_EVERY === 0;
    if (isLost) diary.count(`gateway: answers to ${kind} refunds lost`);
    return isLost;
  };
  const plans = plansFor(venue.size);
  const customers = plans.map((_, index) => new Customer(venue, index));
  for (const customer of customers) await customer.arrive();
  const orderAll = (from: number, to?: number) =>
    Promise.all(customers.map((each, index) => each.orderAll(plans[index].slice(from, to))));
  // Nobody orders twice before the openings have had their stock.
  await orderAll(0, 1);
  await orderAll(1);
  lapseOpenCharges(venue);
}

/** As the gateway does in time. Until then the API keeps asking about them. */
function lapseOpenCharges({ tap }: RushVenue) {
  for (let number = 1; ; number++) {
    const charge = tap.chargeAt(`${tap.origin}/pay/${number}`);
    if (!charge) return;
    if (charge.status === "INITIATED") tap.fail(charge);
  }
}
