import { randomUUID } from "node:crypto";
import { apiAt, cafeItems, menuOf, TEA } from "../api";
import { customersAt, newPhone, WITH_WALLET } from "../customers";
import { deskOf } from "../desk";
import { ALL, partiesAt, pick } from "../parties";
import { HOUSE, OLD_TOWN, openChain } from "../places";
import { DAY } from "../reservations";
import type { Addresses } from "../server";
import { openTroubled } from "../troubled";
import { Visitor } from "../visitor";

/** It is in everything that the customer has typed. */
export const PRIVATE = "Private";

export type World = Awaited<ReturnType<typeof openWorld>>;

/** Two businesses. At the first, one customer has one of everything, and a neighbour has an order. */
export async function openWorld(server: Addresses) {
  const api = apiAt(server);
  const { teaOrder } = customersAt(server);
  const domain = () => `${randomUUID()}.localhost`;
  const [homeDomain, foreignDomain] = [domain(), domain()];
  const open = (domain: string) =>
    openChain(api, {
      ...WITH_WALLET,
      domain,
      disable_otp: true,
      selling: { delivery: { scheduling: {} }, dinein: { tab: true } },
      main: { tables: [1, 2, 3, 4].map((name) => ({ name, seats: 4 })) },
      reservations: { max_party: 4, order_ahead: true, per_guest: 10 },
      ...menuOf([...cafeItems(), { name: "Feast", price: 9, lists: ["reservation"] }]),
      feedback: {},
      policies: [{ name: "Terms", text: "None" }],
      coupons: [{ code: "TEN", percent: 10 }],
    });
  const [venue, foreign] = await Promise.all([open(homeDomain), open(foreignDomain)]);
  /** By password, since one number is not sent two passcodes in a row. */
  const logIn = async ({ id, branchId }) => {
    const login = { phone: newPhone(), password: randomUUID() };
    const { token, user } = (
      await api.call("webapp/register", { branch_id: branchId, name: "Noor", ...login })
    ).body;
    const browser = new Visitor(server.origin);
    await browser.send(`/${id}/login`, { intent: "log-in", ...login });
    const send = (path: string, body?: unknown) =>
      api.call(path, body, { Authorization: `Bearer ${token}` });
    return { id: user.id, ...login, token, browser, send };
  };
  const ownerOf = async ({ id }) => (await api.operate("keys", { business: id })).body;
  const [customer, neighbour, foreignCustomer, owner, foreignOwner, desk, otherDesk, foreignDesk] =
    await Promise.all([
      logIn(venue),
      logIn(venue),
      logIn(foreign),
      ownerOf(venue),
      ownerOf(foreign),
      deskOf(api, venue.id),
      deskOf(api, venue.id, `${venue.id}-south`),
      deskOf(api, foreign.id),
    ]);
  const forgetful = await logIn(venue);
  await venue.change({ disable_otp: false });
  const revoked = await ownerOf(venue);
  await api.operate(`keys/${revoked.id}/revoke`, {});

  const contact = { name: `${PRIVATE} Name`, phone: customer.phone, comment: `${PRIVATE} note` };
  const tea = teaOrder(venue, 2, contact);
  const table = { branch_id: venue.branchId, users: 2, starts_at: `${DAY} 19:00`, ...contact };
  const place = { area_id: OLD_TOWN, address: { ...HOUSE, street: `${PRIVATE} Street` } };
  const order = async (changes = {}) =>
    (await customer.send("webapp/order", { ...tea, ...changes })).body.order;
  const reserve = async (changes = {}) =>
    (await customer.send("webapp/reserve-table", { ...table, ...changes })).body.reservation;
  const idempotency_key = `${randomUUID()}.1`;
  const [pending, delivered, unpaid, reservation, neighbours] = await Promise.all([
    order({ idempotency_key }),
    order(),
    order({ payment_type: 1 }),
    reserve({ idempotency_key }),
    neighbour.send("webapp/order", teaOrder(venue)),
    customer.send("webapp/locations", place),
    customer.send("webapp/update-profile", { name: contact.name }),
    api.call("users/rate", { branch_id: venue.branchId, rate: 5, comment: contact.comment }),
  ]);
  for (const status of [1, 3, 5]) await api.operate(`orders/${delivered.id}/status`, { status });
  const payment = unpaid.transaction;
  const attempt = { payment_type: 1, return_url: server.origin };
  await api.call(`webapp/transaction/${payment.id}/${payment.ref}/pay`, attempt);
  const webhook = await api.operate("webhooks", { business: venue.id, url: `${server.api}/none` });
  const { locations } = (await customer.send(`webapp/profile/${customer.id}`)).body.user;

  const parties = partiesAt(server);
  const host = await parties.startGroup(venue, { name: contact.name, lines: [pick(TEA)] });
  const [diner, otherDiner] = [
    await parties.openTab(venue, undefined, contact),
    await parties.openTab(venue),
  ];
  const friend = await host.invite("Friend");
  const [share, invitation] = [await otherDiner.pay(ALL), (await host.read()).invitation];

  /** All that the business, its desk and the customer can see of what is stored. */
  async function everything() {
    const lists = ["orders", "reservations", "feedback", "keys"];
    const answers = await Promise.all([
      ...lists.map((list) => api.operate(`${list}?business=${venue.id}`)),
      ...["board", "items", "tabs"].map((path) => desk.call(path)),
      host.read(),
      api.call(`webapp/v5/restaurant/${venue.id}`),
      api.call(`webapp/order/${unpaid.id}/${unpaid.ref}`),
      customer.send(`webapp/profile/${customer.id}?history_page=1`),
    ]);
    const { webhooks } = (await api.operate(`webhooks?business=${venue.id}`)).body;
    const { version } = (await api.operate(`venues/${venue.id}`)).body;
    return [...answers, version, webhooks.map(({ id, url }) => [id, url])];
  }

  // biome-ignore format: one line a name would bury the file
  return {
    server, api, venue, foreign, homeDomain, foreignDomain,
    customer, neighbour, forgetful, foreignCustomer, owner, foreignOwner, revoked, desk, otherDesk, foreignDesk,
    tea, table, place, attempt, idempotency_key, pending, delivered, unpaid, payment, reservation,
    host, friend, invitation, diner, otherDiner, share, order, reserve, everything,
    troubled: await openTroubled(server),
    location: locations[0],
    webhook: webhook.body,
    /** A real secret, of something else. */
    wrongRef: neighbours.body.order.ref,
  };
}
