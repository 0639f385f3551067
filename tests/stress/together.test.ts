import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { sum } from "~/domain/money";
import { apiAt, CAKE, TEA } from "../support/api";
import { WITH_WALLET } from "../support/customers";
import { NOOR, placeOrder } from "../support/ordering";
import { withTabs } from "../support/parties";
import { startServer, temporaryFolder } from "../support/server";
import { startTap, TAP_KEYS } from "../support/stand-ins/tap";
import { hostGroup, joinAs, plain, sitDown } from "../support/together";
import { type Page, Visitor } from "../support/visitor";
import { drainOutbox } from "./rush/books";
import { startKillable } from "./rush/killable-server";

const fils = (amount: number) => Math.round(amount * 1000);

test.each([
  ["as soon as the total holds still", false],
  ["after locking the group", true],
])(
  "30 people add at once while the host checks out %s: each line is ordered once or refused",
  async (_how, locks) => {
    const server = await startServer();
    onTestFinished(server.stop);
    const { origin } = server.addresses;
    const { menu, orders } = await apiAt(server.addresses).openVenue();
    const { host, invitation, page } = await hostGroup(new Visitor(origin), menu);
    const names = Array.from({ length: 29 }, (_, index) => `Guest ${index}`);
    const guests = await Promise.all(names.map((name) => joinAs(origin, invitation, name)));

    const [added, refused] = [[], []];
    let isOrdered = false;
    async function keepAdding(guest: Visitor, index: number) {
      // Each goes on until they are refused, and slows down so that the host can get a turn.
      for (let cup = 0; ; cup++) {
        const note = `Cup ${cup}`;
        const wasOrdered = isOrdered;
        const answer = await guest.send(menu, { add: TEA, note });
        if (answer.status !== 303)
          return refused.push(answer.dom.querySelector(".notice-problem").text);
        expect(wasOrdered).toBe(false);
        added.push(`${names[index]}: ${note}`);
        if (cup > 1) await sleep(2 ** cup * 50 + index * 2 ** cup * 5);
      }
    }
    async function checkOut() {
      while (added.length < 60 && locks) await sleep(10);
      if (locks) await host.submit(page, "[value=lock-group]");
      let [shown, tries] = [await host.open(`${menu}/checkout`), 0];
      for (; !shown.text.includes("Order #"); tries++) shown = await placeOrder(host, shown, NOOR);
      isOrdered = true;
      return tries;
    }
    const [tries] = await Promise.all([checkOut(), ...guests.map(keepAdding)]);
    console.log({ locks, tries, added: added.length });

    const [order, ...others] = await orders();
    const ordered = order.order_lines
      .slice(1)
      .map(({ person, comment, quantity }) => `${person.name}: ${comment}`.repeat(quantity));
    expect([ordered.sort(), others]).toEqual([added.sort(), []]);
    expect(refused).toEqual(
      Array(29).fill(expect.stringMatching(/already placed|closed to changes/)),
    );
    expect(tries > 1).toBe(!locks);
  },
  5 * 60_000,
);

test.each([2, 9, 16, 23])(
  "eight pay one bill while the server is killed at step %i: the payments add up to it exactly",
  async (killAt) => {
    const [dataFolder, tap] = [temporaryFolder(), await startTap()];
    const apiVariables = { TAP_BASE_URL: tap.origin };
    const server = await startKillable(dataFolder, apiVariables);
    onTestFinished(async () => {
      await server.kill();
      tap.stop();
      rmSync(dataFolder, { recursive: true, force: true });
    });
    const { origin } = server.addresses;
    const api = apiAt(server.addresses);
    const venue = await api.openVenue(WITH_WALLET);
    await venue.republish(withTabs(venue.id, { service_charge: 7 }));
    await api.operate("gateways", { business: venue.id, gateway: "tap", ...TAP_KEYS });
    const { host, invitation, menu, bill } = await sitDown(new Visitor(origin), venue.id);
    const guests = [
      host,
      ...(await Promise.all([..."BCDEFGH"].map((name) => joinAs(origin, invitation, name)))),
    ];
    for (const [index, guest] of guests.entries()) {
      await guest.send(menu, { add: CAKE, count: index + 1 });
      await placeOrder(guest, await guest.open(`${menu}/cart`));
    }

    let [steps, cutOff, restart] = [0, 0, Promise.resolve()];
    /** As a guest does, it sends the same thing again until it is answered. */
    async function step(send: () => Promise<Page>): Promise<Page> {
      const answer = send().catch(() => undefined);
      if (++steps === killAt) restart = sleep(30).then(server.killAndRestart);
      const page = await answer;
      if (page && page.status < 500) return page;
      cutOff++;
      await sleep(500);
      return step(send);
    }
    const charges = new Set<{ amount: number }>();
    async function pay(guest: Visitor, index: number) {
      for (let part = ["equal&ways=8", "own", "equal&ways=3"][index % 3]; ; part = "all") {
        const path = `${bill}/pay?part=${part}`;
        const page = await step(() => guest.open(path));
        if (plain(page).includes("Left to pay KD 0.000")) return;
        const fields = Object.fromEntries(
          page.dom
            .querySelectorAll("main [type=hidden]")
            .map(({ attributes: { name, value } }) => [name, value]),
        );
        if (!page.dom.querySelector("[value=pay-share]")) {
          await sleep(200);
          continue;
        }
        const form = {
          ...fields,
          intent: "pay-share",
          method: "online",
          tip: "10",
          phone: NOOR.phone,
        };
        const charge = tap.chargeAt(
          (await step(() => guest.send(page.path, form))).headers.location,
        );
        if (!charge) continue;
        charges.add(tap.pay(charge));
        await step(() => guest.open(new URL(charge.redirect.url).pathname));
      }
    }
    await Promise.all(guests.map(pay));
    await restart;
    await server.kill();

    const store = await startServer({ dataFolder, apiVariables });
    onTestFinished(store.stop);
    await drainOutbox(store);
    const [{ total }] = (
      await store.database.prepare("select sum(total) as total from orders").all()
    ).results;
    const shares = (
      await store.database.prepare("select * from tab_shares where state != 'released'").all()
    ).results;
    const taken = sum(
      [...charges].map(
        (charge) =>
          fils(charge.amount) - sum(tap.refundsOf(charge).map(({ amount }) => fils(amount))),
      ),
    );
    console.log({ killAt, cutOff, total, shares: shares.length, charges: charges.size });
    expect([
      sum(shares.map(({ amount }) => amount)),
      new Set(shares.map(({ state }) => state)),
    ]).toEqual([total, new Set(["paid"])]);
    expect(taken).toBe(total + sum(shares.map(({ tip }) => tip)));
    expect(cutOff).toBeGreaterThan(0);
  },
  8 * 60_000,
);
