import { Customer } from "./customer";
import { plansFor } from "./plans";
import type { RushVenue } from "./venue";

const LOSES_REFUND_EVERY = 5;

/** Logs the customers in, and then lets them all order at once. */
export async function runRush(venue: RushVenue, onRefund?: () => void) {
  let refunds = 0;
  venue.tap.losesAnswer = ({ url }) => {
    if (!/refunds\/?$/.test(url.pathname)) return false;
    onRefund?.();
    return ++refunds % LOSES_REFUND_EVERY === 0;
  };
  const plans = plansFor(venue.size);
  const customers = plans.map((_, index) => new Customer(venue, index));
  for (const customer of customers) await customer.arrive();
  await Promise.all(customers.map((customer, index) => customer.orderAll(plans[index])));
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
