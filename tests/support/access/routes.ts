import { CAKE, TEA } from "../api";
import { OWNER } from "../owner";
import { joinAs } from "../together";
import { Visitor } from "../visitor";
import type { World } from "./world";

export async function browsersIn(world: World) {
  const { server, customer, neighbour, foreignCustomer } = world;
  const opening = async (link: string) => {
    const browser = new Visitor(server.origin);
    await browser.send(link);
    return browser;
  };
  const onDomain = (browser: Visitor, Host: string) => {
    const moved = new Visitor(server.origin, { Host });
    for (const [name, value] of browser.cookies) moved.cookies.set(name, value);
    return moved;
  };
  const desk = await opening(world.desk.link);
  const owner = await opening(`${OWNER}/open?key=${world.owner.key}`);
  const holder = await opening(
    `/${world.venue.id}/payment/return/${world.payment.id}/${world.payment.ref}`,
  );
  const { host, diner, venue } = world;
  const member = await joinAs(
    server.origin,
    `/${venue.id}/join/${(await diner.read()).invitation}`,
    "Sam",
  );
  await joinAs(server.origin, `/${venue.id}/join/${(await host.read()).invitation}`, "Sam", member);
  return {
    member,
    guest: new Visitor(server.origin),
    customer: customer.browser,
    neighbour: neighbour.browser,
    foreignCustomer: foreignCustomer.browser,
    /** The right customer's cookies, on another business's domain. */
    foreignDomain: onDomain(customer.browser, world.foreignDomain),
    holder,
    desk,
    otherDesk: await opening(world.otherDesk.link),
    foreignDesk: await opening(world.foreignDesk.link),
    ownerKey: await opening(`/desk/open?key=${world.owner.key}`),
    deskOnDomain: onDomain(desk, world.homeDomain),
    owner,
    foreignOwner: await opening(`${OWNER}/open?key=${world.foreignOwner.key}`),
    deskKey: await opening(`${OWNER}/open?key=${world.desk.key}`),
    ownerOnDomain: onDomain(owner, world.homeDomain),
  };
}

// Who may open a route, and what each of the others gets: a status, or the page that they are sent to.

const only = (may: string, answers: object) => ({ may, others: Object.entries(answers) });
const ANYONE = { ...only("guest", {}), isPublic: true };
const VISITOR = { ...only("guest", { foreignDomain: 404 }), isPublic: true };
/** Each sees what their own cookies hold. */
const own = (others: number | string = 200) =>
  only("customer", { guest: others, neighbour: others, foreignDomain: 404 });
const customer = (neighbour: number | string) =>
  only("customer", { guest: "login", neighbour, foreignCustomer: "login", foreignDomain: 404 });
const LINK = only("holder", { guest: 404, neighbour: 404, foreignDomain: 404 });
const desk = (other: number | string) =>
  only("desk", {
    ...{ guest: "open", customer: "open", ownerKey: "open", deskOnDomain: 404 },
    ...{ otherDesk: other, foreignDesk: other },
  });
/** Their form leads back to their own home page. */
const SWITCHED = "owner";
/** Another business's owner is shown their own pages. */
const owner = (foreignOwner: number | string) =>
  only("owner", {
    guest: "open",
    customer: "open",
    desk: "open",
    deskKey: "open",
    ownerOnDomain: 404,
    foreignOwner,
  });
/** The others have no group and no tab, and are shown that. */
const member = (others: number | string) =>
  only("member", { guest: others, neighbour: others, foreignDomain: 404 });
const NOBODY = only("nobody", { guest: 404, foreignCustomer: 404 });

/** A row is a route's module, who may use it, an address, and the form that is posted to it. */
export async function routeTable(world: World) {
  const { venue, foreign, pending, delivered, payment, reservation, location } = world;
  const [at, menu] = [`/${venue.id}`, venue.menu];
  const [cancelled, booked] = await Promise.all([world.order(), world.reserve()]);
  await world.customer.browser.send(menu, { add: TEA, note: world.tea.comment });
  const booking = `${at}/reservation/success/${reservation.id}`;
  const paying = (rest: string) => (has: boolean) =>
    `${at}/payment/return/${payment.id}/${has ? payment.ref : world.wrongRef}${rest}`;
  const linked =
    (path: string, { ref }) =>
    (has: boolean) =>
      `${path}?ref=${has ? ref : world.wrongRef}`;
  const move = (intent: string, { id }) => ({ intent, id, status: 1 });
  const saving = (intent: string, fields: object = {}) => ({
    business: venue.id,
    version: 1,
    intent,
    ...fields,
  });
  const elsewhere = `/${foreign.id}`;

  // biome-ignore format: a table
  return [
    ["front", ANYONE, "/"],
    ["robots", ANYONE, "/robots.txt"],
    ["desk-open", only("guest", { deskOnDomain: 404 }), "/desk/open"],
    ["not-found", NOBODY, "/404"],
    ["unknown", NOBODY, `${menu}/a/b/c/d`],
    ["home", VISITOR, at],
    ["menu", VISITOR, menu],
    ["item", VISITOR, `${menu}/1/${TEA}`],
    ["item-sheet", VISITOR, `${menu}/1/${TEA}/sheet`],
    ["search", VISITOR, `${menu}/search?q=tea`],
    ["area", VISITOR, `${at}/delivery/area`],
    ["area-map", VISITOR, `${at}/delivery/area/map`],
    ["time", VISITOR, `${at}/delivery/time`],
    ["branches", VISITOR, `${at}/Branches`],
    ["policies", VISITOR, `${at}/Policies`],
    ["more", VISITOR, `${at}/more`],
    ["settings", VISITOR, `${at}/settings`],
    ["login", VISITOR, `${at}/login`],
    ["reset-password", VISITOR, `${at}/login/reset`],
    ["feedback", VISITOR, `${at}/Feedback`],
    ["wallet-package", VISITOR, `${at}/wallet/1`],
    ["saved-menu", VISITOR, `${menu}/saved.html`],
    ["web-manifest", VISITOR, `${at}/manifest.webmanifest`],
    ["sitemap", VISITOR, `${at}/sitemap.xml`],

    ["cart", own(), `${menu}/cart`],
    ["cart-edits", only("customer", { foreignDomain: 404 }), `${menu}/cart/edits`, { edit: `add=${TEA}` }],
    ["checkout", own("cart"), `${menu}/checkout`],
    ["account", own(), `${at}/account`],
    ["reserve", own(), `${at}/reservation/reserv_dinein`],
    ["payment-fail", { ...own(), may: "holder" }, `${at}/payment/fail?id=${payment.id}`],

    ["join", only("holder", { guest: 200, foreignDomain: 404 }), (has: boolean) => `${at}/join/${has ? world.invitation : world.wrongRef}`],
    ["join", only("nobody", { guest: 422 }), `${elsewhere}/join/${world.invitation}`, { intent: "join", name: "Eve" }],
    ["group", member("cart"), `${menu}/group`],
    ["group", member("group"), `${menu}/group`, { intent: "finish" }],
    ["group-progress", member(200), `${menu}/group/progress`],
    ["bill", member(200), `${at}/bill`],
    ["bill", member("bill"), `${at}/bill`, { intent: "call-waiter" }],
    ["bill-progress", member(200), `${at}/bill/progress`],
    ["bill-pay", member("bill"), `${at}/bill/pay?part=all`],
    ["bill-pay", member("bill"), `${at}/bill/pay?part=all`, { intent: "pay-share", method: "cash" }],

    ["order", LINK, linked(`${at}/order/${pending.id}`, pending)],
    ["order", NOBODY, `${elsewhere}/order/${pending.id}?ref=${pending.ref}`],
    ["reservation", LINK, linked(booking, reservation)],
    ["reservation", NOBODY, `${elsewhere}/reservation/success/${reservation.id}?ref=${reservation.ref}`],
    ["payment-return", LINK, paying("")],
    ["payment-return", NOBODY, `${elsewhere}/payment/return/${payment.id}/${payment.ref}`],
    ["payment-practice", LINK, paying("/practice")],
    ["payment-practice", LINK, paying("/practice"), { intent: "decline" }],
    ["payment-fail", only("holder", { guest: 404, neighbour: 404 }), `${at}/payment/fail?id=${payment.id}`, { intent: "abandon" }],

    ["order", customer(404), `${at}/order/${pending.id}`],
    ["order", customer(404), `${at}/order/${cancelled.id}`, { intent: "cancel-order" }],
    ["order", customer(404), `${at}/order/${pending.id}`, { intent: "order-again" }],
    ["order-details", customer(404), `${at}/orders/details?id=${pending.id}`],
    ["order-status", customer(404), `${at}/orders/status?id=${pending.id}`],
    ["order-progress", customer(404), `${at}/order/${pending.id}/progress`],
    ["order-history", customer(200), `${at}/orders/history`],
    ["feedback", customer(404), `${at}/Feedback?id=${delivered.id}`],
    ["feedback", customer(404), `${at}/Feedback?id=${delivered.id}`, { rate: 1 }],
    ["reservation", customer(404), booking],
    ["reservation", customer(404), `${at}/reservation/success/${booked.id}`, { intent: "cancel-reservation" }],
    ["reservation-progress", customer(404), `${booking}/progress`],
    ["reservation-calendar", customer(404), `${booking}/calendar.ics`],
    ["reservation-history", customer(200), `${at}/reservation/history`],
    ["wallet", customer(200), `${at}/wallet/home`],
    ["wallet-history", customer(200), `${at}/wallet/history`],
    ["wallet-packages", customer(200), `${at}/wallet/walletPackage`],
    ["wallet-package", customer(422), `${at}/wallet/1`, (has: boolean) => ({ paymentType: has ? 1 : 0 })],
    ["profile", customer(200), `${at}/profile`],
    ["profile", customer("profile"), `${at}/profile`, { intent: "save-profile", name: "Dana" }],
    ["locations", customer(404), `${at}/locations?edit=${location.id}`],
    ["locations", customer("locations"), `${at}/locations`, { intent: "delete-location", location: location.id }],

    ["desk-board", desk(200), "/desk"],
    ["desk-board", desk(422), "/desk?index", move("move-orders", pending)],
    ["desk-board", desk(422), "/desk?index", move("move-reservations", reservation)],
    ["desk-live", desk(200), "/desk/live"],
    ["desk-ticket", desk(404), `/desk/ticket/${pending.id}`],
    ["desk-order", desk(404), `/desk/orders/${pending.id}`],
    ["desk-order", desk(404), `/desk/orders/${pending.id}`, { intent: "amend", amendments: 0, goodwill: "0.1" }],
    ["desk-tables", desk(200), "/desk/tables"],
    ["desk-tables", desk(422), "/desk/tables", { intent: "answer-call", id: world.diner.tabId, call: "waiter" }],
    ["desk-tab", desk(404), `/desk/tables/${world.diner.tabId}`],
    ["desk-tab", desk(422), `/desk/tables/${world.diner.tabId}`, { intent: "move-tab", id: world.diner.tabId, table: 2 }],
    ["desk-later", desk(200), "/desk/later"],
    ["desk-later", desk(422), "/desk/later", move("move-orders", pending)],
    ["desk-reservations", desk(200), "/desk/reservations"],
    ["desk-reservations", desk(422), "/desk/reservations", move("move-reservations", reservation)],
    ["desk-search", desk(200), "/desk/orders?q=1"],
    ["desk-search", desk(422), "/desk/orders?q=1", move("move-orders", pending)],
    ["desk-report", desk(200), "/desk/report"],
    ["desk-feedback", desk(200), "/desk/feedback"],
    ["desk-customers", desk(200), "/desk/customers"],
    ["desk-customers", only("desk", { guest: "open", customer: "open", deskOnDomain: 404, foreignDesk: 422 }), "/desk/customers", { intent: "make-reset-link", id: world.forgetful.id, phone: world.forgetful.phone }],
    ["desk-items", desk(200), "/desk/items"],
    ["desk-items", desk("items"), "/desk/items", { intent: "sell-out", id: CAKE }],

    ["owner-open", only("guest", { ownerOnDomain: 404 }), `${OWNER}/open`],
    ["owner-home", owner(200), OWNER],
    ["owner-list", owner(200), `${OWNER}/offers`],
    ["owner-list", owner(SWITCHED), `${OWNER}/menu`, saving("hide", { kind: "item", key: "Cake" })],
    ["owner-editor", owner(200), `${OWNER}/edit/item?key=Tea`],
    ["owner-editor", owner(SWITCHED), `${OWNER}/edit/item?key=Tea`, saving("save", { price: "2" })],
    ["owner-sheet", owner(200), `${OWNER}/sheet`],
    ["owner-sheet", owner(SWITCHED), `${OWNER}/sheet`, saving("preview", { name: "a.csv", bytes: btoa("name,price\nTea,1") })],
    ["owner-photos", owner(200), `${OWNER}/photos`],
    ["owner-photos", { ...owner(SWITCHED), may: "nobody" }, `${OWNER}/photos`, saving("upload")],
    ["owner-history", owner(200), `${OWNER}/history`],
    ["owner-history", { ...owner(SWITCHED), may: "nobody" }, `${OWNER}/history`, saving("restore", { restore: 1 })],
    ["owner-desks", owner(200), `${OWNER}/desks`],
    ["owner-desks", owner(SWITCHED), `${OWNER}/desks`, saving("make", { branch: venue.id })],
    ["owner-desks", owner("desks"), `${OWNER}/desks`, (has: boolean) => saving("revoke", { key: world.otherDesk.id, business: has ? venue.id : foreign.id })],
    ["owner-report", owner(404), `${OWNER}/report/${venue.id}`],
    ["owner-codes", owner(200), `${OWNER}/codes`],
    ["owner-file", owner(200), `${OWNER}/files/orders.csv`],
  ] as const;
}
