import { expect, inject, test } from "vitest";
import { apiAt, TEA } from "../support/api";
import { customersAt, WITH_WALLET } from "../support/customers";
import { deskOf } from "../support/desk";
import { RAW_KEY } from "../support/messages";
import { ownerLinkOf } from "../support/owner";
import { partiesAt } from "../support/parties";
import { NEAR } from "../support/places";
import { openBistro } from "../support/reservations";
import { joinAs } from "../support/together";
import { Visitor } from "../support/visitor";

const server = inject("server");
const api = apiAt(server);

test("every route opens, in English and Arabic, with no raw message key", async () => {
  const venue = await openBistro(api, {
    ...WITH_WALLET,
    selling: { delivery: { scheduling: {} }, car_pickup: {}, dinein: { tab: true } },
    branch: { hours: "always", zones: [NEAR] },
    feedback: {},
    policies: [{ name: "Terms", text: "None" }],
  });
  const noor = new Visitor(server.origin);
  await customersAt(server).logInAs(noor, `/${venue.id}/profile`);
  const order = await customersAt(server).orderTea(venue, 2, { payment_type: 1 });
  const { reservation } = (await venue.reserve("19:00")).body;
  const payment = `webapp/transaction/${order.transaction.id}/${order.transaction.ref}`;
  await api.call(`${payment}/pay`, { payment_type: 1, return_url: server.origin });
  await noor.open(`/${venue.id}/order/${order.id}?ref=${order.ref}`);
  await noor.open(`/${venue.id}/reservation/success/${reservation.id}?ref=${reservation.ref}`);
  await noor.open(`/${venue.id}/delivery?area=Old+Town`);
  for (let cups = 0; cups < 2; cups++) await noor.open(`/${venue.id}/delivery`, { add: TEA });

  await noor.open((await deskOf(api, venue.id)).link);
  await noor.open((await ownerLinkOf(api, venue.id)).link);
  const ticket = await customersAt(server).orderTea(venue);
  const parties = partiesAt(server);
  const [table, host] = [
    await parties.openTab(venue),
    await parties.startGroup(venue, { selling_types: "delivery" }),
  ];
  const member = new Visitor(server.origin);
  for (const party of [table, host])
    await joinAs(
      server.origin,
      `/${venue.id}/join/${(await party.read()).invitation}`,
      "Dana",
      member,
    );
  const values = {
    referenceId: venue.id,
    type: "delivery",
    categoryId: 1,
    itemId: TEA,
    orderId: order.id,
    paymentId: order.transaction.id,
    secret: order.transaction.ref,
    packageId: 1,
    tabId: table.tabId,
    reserveType: "reserv_dinein",
    reservationId: reservation.id,
    list: "menu",
    kind: "coupon",
    branch: venue.id,
    name: "orders.csv",
  };
  const QUERIES = { details: order.id, status: order.id, fail: order.transaction.id };
  const LEADS_ON = /(\/login|\/edits|:paymentId\/:secret)$/;
  const [, buildId] = /manifest-(\w+)\.js/.exec((await noor.send("/")).html);
  const { matcher } = JSON.parse((await noor.send(`/builds/meta/${buildId}.json`)).html);
  expect(matcher).toEqual(
    expect.arrayContaining(
      `:type/:categoryId? :type/:categoryId/:itemId :type/cart :type/checkout :type/search Branches Feedback Policies login
      locations profile wallet/history wallet/home wallet/walletPackage wallet/:packageId order/:orderId orders/details
      orders/history orders/status payment/fail reservation/:reserveType reservation/history
      reservation/success/:reservationId settings`
        .split(/\s+/)
        .map((route) => `/:referenceId/${route}`),
    ),
  );
  for (const language of ["en", "ar"]) {
    for (const browser of [noor, member]) browser.cookies.set("i18n_redirected", language);
    for (const route of matcher) {
      const id = QUERIES[route.split("/").at(-1)];
      const path =
        route.replace(/:(\w+)\??/g, (_, name) =>
          route.startsWith("/desk") && name === "orderId" ? ticket.id : values[name],
        ) +
        (id ? `?id=${id}` : "") +
        (route.endsWith("/pay") ? "?part=all" : "");
      const page = await (/\/(group|bill)/.test(route) ? member : noor).open(path);
      expect([page.status, page.path !== path], route).toEqual([
        /404|\*/.test(route) ? 404 : 200,
        LEADS_ON.test(route),
      ]);
      expect(page.text, route).not.toMatch(RAW_KEY);
      if (page.text) expect(page.dom.querySelectorAll("h1"), route).toHaveLength(1);
    }
  }
});
