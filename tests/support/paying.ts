import { expect } from "vitest";
import { MINUTE_MS } from "~/domain/duration";
import { apiAt } from "./api";
import { customersAt, WITH_WALLET } from "./customers";
import { startWithStandIns } from "./server";
import { STRIPE_KEYS } from "./stand-ins/stripe";
import { TAP_KEYS } from "./stand-ins/tap";

const KEYS = { stripe: STRIPE_KEYS, tap: TAP_KEYS };

export const pathOf = ({ id, ref }) => `webapp/transaction/${id}/${ref}`;

/** The steps of paying online, on a server of their own: a sweep at a later time ends every payment on it. */
export async function startPaying(settings: Parameters<typeof startWithStandIns>[0] = {}) {
  const server = await startWithStandIns(settings);
  const [api, customers] = [apiAt(server.addresses), customersAt(server.addresses)];
  let minutesOn = 0;

  async function openShop(gateways: (keyof typeof KEYS)[], changes = {}) {
    minutesOn = 0;
    const venue = await api.openVenue({ ...WITH_WALLET, ...changes });
    for (const gateway of gateways)
      await api.operate("gateways", { business: venue.id, gateway, ...KEYS[gateway] });
    const place = async (quantity = 2, more = {}) => {
      const order = customers.teaOrder(venue, quantity, { payment_type: 1, ...more });
      return (await api.call("webapp/order", order)).body;
    };
    const kitchen = async () =>
      (await api.operate(`orders?business=${venue.id}`)).body.orders.map(({ number }) => number);
    return { ...venue, place, kitchen };
  }

  const sweepAfter = (minutes: number) => server.sweep(Date.now() + minutes * MINUTE_MS);

  /** Each round is later than the last, so that a job that was put off is due again. */
  function sweepUntil(read: () => unknown, fromMinute = minutesOn) {
    minutesOn = fromMinute;
    const round = async () => {
      minutesOn += 2;
      await sweepAfter(minutesOn);
      return read();
    };
    return expect.poll(round, { timeout: 20_000 });
  }

  /** Reading an order asks no gateway. */
  const stored = async ({ id, ref }) => (await api.call(`webapp/order/${id}/${ref}`)).body.order;

  return {
    server,
    api,
    customers,
    openShop,
    sweepAfter,
    sweepUntil,
    stored,
    stateOf: async (order) => (await stored(order)).transaction.state,
    pay: (transaction, payment_type = 1, return_url = "http://shop.localhost/back") =>
      api.call(`${pathOf(transaction)}/pay`, { payment_type, return_url }),
    comeBack: async (transaction) => (await api.call(pathOf(transaction))).body.transaction,
    mendGateways() {
      for (const gateway of [server.stripe, server.tap])
        Object.assign(gateway, {
          isDown: false,
          losesAnswer: undefined,
          refundStatus: "REFUNDED",
          refusesRefunds: false,
        });
    },
  };
}
