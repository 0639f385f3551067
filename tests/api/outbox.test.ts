import { randomUUID } from "node:crypto";
import { afterAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { startPaying } from "../support/paying";
import { serveStandIn } from "../support/stand-ins/serve";

const log: { requestId: string; route?: string; sql?: string }[] = [];
const { server, api, customers, openShop, pay, comeBack, stateOf, sweepAfter, mendGateways } =
  await startPaying({ logLevel: "debug", onLog: (line) => log.push(JSON.parse(line)) });
afterAll(server.stop);
beforeEach(mendGateways);

const CASH = { payment_type: 2 };
const PATIENTLY = { timeout: 10_000 };

/** What a dead endpoint leaves behind: far more overdue webhooks than a sweep takes. */
async function pileUpFailedWebhooks() {
  await server.database
    .prepare(
      `with recursive pile(n) as (select 1 union all select n + 1 from pile where n < 1000)
       insert into outbox (kind, subject, run_at, tries) select 'deliver-webhook', -n, 0, 1 from pile`,
    )
    .run();
  onTestFinished(async () => {
    await server.database.prepare("delete from outbox where subject < 0").run();
  });
}

async function listenTo(shop) {
  const types: string[] = [];
  const endpoint = await serveStandIn(({ body }) => {
    types.push(JSON.parse(body).type);
    return [200, {}];
  });
  onTestFinished(endpoint.stop);
  await api.operate("webhooks", { business: shop.id, url: endpoint.origin });
  return types;
}

test("a refund's second try does not wait behind failed webhooks", async () => {
  const { order } = await (await openShop(["tap"])).place();
  server.tap.pay(server.tap.chargeAt((await pay(order.transaction)).body.transaction.url));
  await comeBack(order.transaction);
  server.tap.isDown = true;
  await api.operate(`orders/${order.id}/status`, { status: 2 });
  const putOff = server.database.prepare(
    "select tries from outbox where kind = 'refund-attempt' and leased_until = 0",
  );
  await expect.poll(() => putOff.first("tries"), PATIENTLY).toBe(1);

  await pileUpFailedWebhooks();
  server.tap.isDown = false;
  await sweepAfter(2);
  expect(await stateOf(order)).toBe("refunded");
});

test("a new order's webhook does not wait behind them either", async () => {
  const shop = await openShop([]);
  const types = await listenTo(shop);
  await pileUpFailedWebhooks();
  await shop.place(2, CASH);
  await expect.poll(() => types, PATIENTLY).toEqual(["order.placed"]);
});

test("a call runs the outbox only if it has added a job that is due", async () => {
  const shop = await openShop([]);
  async function runsOutbox(changes) {
    const id = randomUUID();
    await api.call("webapp/order", customers.teaOrder(shop, 2, changes), { "X-Request-Id": id });
    const lines = () => log.filter(({ requestId }) => requestId === id);
    await expect
      .poll(() => lines().map(({ route }) => route), PATIENTLY)
      .toContain("/webapp/order");
    return lines().some(({ sql }) => sql?.startsWith('update "outbox"'));
  }
  expect(await runsOutbox(CASH)).toBe(false);
  await listenTo(shop);
  expect([await runsOutbox(CASH), await runsOutbox({ payment_type: 1 })]).toEqual([true, false]);
});
