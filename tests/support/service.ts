import { expect } from "vitest";
import { deskOf } from "./desk";
import { startPaying } from "./paying";

export const line = (item_id: number, quantity: number, more = {}) => ({
  item_id,
  price_label_id: 1,
  quantity,
  ...more,
});

/** A venue in service, with its desk, on a server whose sweep the test may move. */
export async function startService(settings = {}) {
  const paying = await startPaying(settings);
  const { server, api, customers } = paying;

  async function open(changes = {}, gateways = []) {
    const shop = await paying.openShop(gateways, changes);
    const desk = await deskOf(api, shop.id);
    const at = (path: string) => (order, body) => desk.call(`orders/${order.id}/${path}`, body);
    return {
      ...shop,
      desk,
      order: (quantity = 4, more = {}) => customers.orderTea(shop, quantity, more),
      move: (order, status: number, more = {}) => at("status")(order, { status, ...more }),
      amend: (order, change) => at("amend")(order, { amendments: 0, ...change }),
      delay: at("delay"),
      undo: at("undo"),
      async paidOrder(quantity = 4, more = {}) {
        const { order } = await shop.place(quantity, more);
        const gateway = server[gateways[0]];
        const charge = gateway.chargeAt((await paying.pay(order.transaction)).body.transaction.url);
        gateway.pay(charge);
        await paying.comeBack(order.transaction);
        return { ...order, refunds: () => gateway.refundsOf(charge).map(({ amount }) => amount) };
      },
    };
  }

  /** Until all the work that is due by then has been done. */
  const drained = (minutes = 0) =>
    expect
      .poll(
        async () => {
          await paying.sweepAfter(minutes);
          const due = server.database.prepare(
            "select count(*) as due from outbox where run_at <= ? or leased_until > 0",
          );
          return due.bind(Date.now()).first("due");
        },
        { timeout: 20_000 },
      )
      .toBe(0);

  return { ...paying, open, drained };
}

export type Service = Awaited<ReturnType<typeof startService>>;
