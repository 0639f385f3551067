import { readFileSync } from "node:fs";
import { CAKE, cafeFile, TEA } from "../api";
import { customersAt, newPhone } from "../customers";
import { FEAST } from "../reservations";
import { newDevice } from "../stand-ins/push";
import { TAP_KEYS } from "../stand-ins/tap";
import type { World } from "./world";

const PICTURE = readFileSync("demo/demo/pictures/logo.webp");

export function bearersIn(world: World) {
  const { customer, neighbour, foreignCustomer, owner, foreignOwner, revoked } = world;
  return {
    guest: undefined,
    platform: world.server.key,
    customer: customer.token,
    neighbour: neighbour.token,
    foreignCustomer: foreignCustomer.token,
    owner: owner.key,
    foreignOwner: foreignOwner.key,
    revokedOwner: revoked.key,
    desk: world.desk.key,
    troubledDesk: world.troubled.desk.key,
    otherDesk: world.otherDesk.key,
    foreignDesk: world.foreignDesk.key,
  };
}

// Who may make a call, and the status that each of the others gets. One who is told 200 has
// reached only things of their own.

const every = (status: number) => ({
  ...{ guest: status, customer: status, neighbour: status, foreignCustomer: status },
  ...{ owner: status, foreignOwner: status, revokedOwner: status },
  ...{ desk: status, otherDesk: status, foreignDesk: status },
});
const only = (may: string, statuses: object) => ({
  may,
  others: Object.entries(statuses).filter(([caller, status]) => caller !== may && status),
});
const ANYONE = { may: "guest", others: [], isPublic: true };
const SHOPPER = only("guest", { foreignCustomer: 403, foreignOwner: 401, desk: 401 });
const customer = (neighbour: number, foreignCustomer = neighbour) =>
  only("customer", { ...every(401), neighbour, foreignCustomer });
const owner = (foreignOwner: number) =>
  only("owner", { ...every(401), foreignOwner, desk: 403, otherDesk: 403, foreignDesk: 403 });
const desk = (other: number) =>
  only("desk", { ...every(401), otherDesk: other, foreignDesk: other });
/** An account belongs to the business, so any of its desks may help. */
const businessDesk = only("desk", { ...every(401), otherDesk: undefined, foreignDesk: 404 });
const keyHolders = {
  ...every(401),
  owner: 403,
  foreignOwner: 403,
  desk: 403,
  otherDesk: 403,
  foreignDesk: 403,
};
const PLATFORM = only("platform", keyHolders);
const NOT_INTO_A_LIVE_SHOP = (platform: number) => only("nobody", { ...keyHolders, platform });
/** Whoever has its secret. Everyone else tries the secret of something else. */
const LINK = only("holder", { guest: 404, neighbour: 404, foreignOwner: 404, otherDesk: 404 });
const PASSCODE = only("holder", { guest: 422, neighbour: 422 });
const nobodyHere = (status: number) => only("nobody", every(status));

/**
 * A row is an operation, who may use it, the values in its path, and its query or body. A function
 * stands for one that holds a secret, and is told whether the caller has it. Those who may use them
 * do so from top to bottom.
 */
export async function callTable(world: World) {
  const { api, venue, tea, table, pending, delivered, unpaid, payment, reservation } = world;
  const { id: business, branchId: branch_id, businessId } = venue;
  const me = world.customer.id;
  const device = (await newDevice(world.server.push, "")).subscription;
  const ref =
    ({ id, ref }) =>
    (has: boolean) => [id, has ? ref : world.wrongRef];
  const passcode = async (path: string, send = api.call, more: object = { branch_id }) => {
    const phone = newPhone();
    const { request_id } = (await send(path, { phone, ...more })).body.otp;
    const otp = await customersAt(world.server).codeSentTo(phone);
    return (has = true) => ({
      request_id,
      otp: has ? otp : otp.replace(/\d/, (digit) => String((Number(digit) + 1) % 10)),
    });
  };
  const [login, whatsapp, guest, newNumber, overheard, cancelled, booked, spareKey, picture] =
    await Promise.all([
      passcode("webapp/login"),
      passcode("webapp/register-whatsapp"),
      passcode("send-otp"),
      passcode("webapp/update-profile", world.customer.send, {}),
      passcode("webapp/update-profile", world.customer.send, {}),
      world.order(),
      world.reserve(),
      api.operate("keys", { business, branch: business }),
      api.uploadPicture(PICTURE),
    ]);
  const file = (await api.operate(`venues/${business}`)).body.venue;
  const stranger = () => ({ branch_id, phone: newPhone() });
  const again = { idempotency_key: world.idempotency_key };
  const REPEAT = only("customer", { guest: 409, neighbour: 409 });
  const event = { id: "made-up-id", step: "purchase", currency: "KWD", value: 1, items: [] };
  const report = { event, url: world.server.origin, ip: "", user_agent: "", cookies: {} };
  const rating = (has: boolean) => {
    const [id, secret] = ref(delivered)(has);
    return { branch_id, rate: 1, order: { id, ref: secret } };
  };
  const ahead = {
    ...tea,
    phone: newPhone(),
    order_lines: [{ item_id: FEAST, price_label_id: 1, quantity: 1 }],
    reservation: { users: 2, starts_at: table.starts_at },
  };
  const token = { business, kind: "meta_conversions", access_token: "a-secret-token" };
  const password = { business, phone: world.neighbour.phone, password: "taken over" };
  const spare = await api.openVenue();
  const { troubled } = world;
  const TROUBLED = only("troubledDesk", {
    ...every(401),
    desk: 404,
    otherDesk: 404,
    foreignDesk: 404,
  });
  const resetLink = await api.operate("customers/reset-link", { business, id: world.forgetful.id });
  const secret = (has: boolean) => ({
    branch_id,
    secret: has ? resetLink.body.path.split("=")[1] : world.wrongRef,
  });
  const RESET = only("holder", { guest: 422, neighbour: 422, desk: 422 });
  const { id: backup } = (await api.operate("backups", {})).body;
  const [storedFile] = (await api.operate("files")).body.keys;
  const { host, friend, diner, otherDiner, share } = world;
  const invitation = (has: boolean) => [has ? world.invitation : world.wrongRef];
  const INVITED = only("holder", { guest: 422, neighbour: 422 });
  const MEMBER = only("holder", { guest: 404, neighbour: 404 });
  const teas = [{ item_id: TEA, price_label_id: 1, quantity: 2 }];
  const outline = { migrations: [], schema: [], tables: [], sequences: [] };

  // biome-ignore format: a table
  return [
    ["GET health", ANYONE, []],
    ["GET webapp/v5/restaurant/{}", ANYONE, [business]],
    ["GET webapp/v5/restaurant-domain/{}", ANYONE, [world.homeDomain]],
    ["GET webapp/v5/menu/{}", ANYONE, [branch_id]],
    ["GET webapp/v5/item/{}/{}", ANYONE, [branch_id, TEA]],
    ["GET webapp/search/{}", ANYONE, [branch_id], { q: "tea" }],
    ["GET tags-ingredients", ANYONE, [], { branch_id }],
    ["GET webapp/v5/shifts/{}", ANYONE, [branch_id]],
    ["GET webapp/zones/{}", ANYONE, [businessId]],
    ["GET webapp/tables/{}", ANYONE, [branch_id]],
    ["GET webapp/branches/{}", ANYONE, [branch_id]],
    ["GET webapp/reservation-times/{}", ANYONE, [branch_id]],
    ["GET webapp/banners/{}", ANYONE, [branch_id]],
    ["GET pictures/{}", ANYONE, [picture.body.name]],
    ["POST webapp/visit/{}", ANYONE, [branch_id]],
    ["POST webapp/banners/reach", ANYONE, [], { branch_id, banners: [1] }],
    ["POST webapp/coupon/{}", ANYONE, [branch_id], { code: "TEN" }],
    ["POST webapp/login", ANYONE, [], stranger()],
    ["POST webapp/register", ANYONE, [], stranger()],
    ["POST webapp/register-whatsapp", ANYONE, [], stranger()],
    ["POST send-otp", ANYONE, [], stranger()],

    ["POST webapp/verify", PASSCODE, [], login],
    ["POST webapp/verify-by-whatsapp", PASSCODE, [], whatsapp],
    ["POST verify-otp", PASSCODE, [], guest],
    ["POST webapp/reset-password/check", RESET, [], secret],
    ["POST webapp/reset-password", RESET, [], (has) => ({ ...secret(has), password: "a new password" })],
    ["GET webapp/resend-otp", nobodyHere(422), [], { request_id: world.wrongRef }],
    ["POST webapp/events/{}", nobodyHere(403), [branch_id], report],
    ["POST webhooks/{}/{}", nobodyHere(404), ["tap", businessId], { id: "chg_1" }],

    ["POST service/pos/calc-order/{}", SHOPPER, [branch_id], tea],
    ["POST webapp/order", SHOPPER, [], { ...tea, phone: newPhone() }],
    ["POST webapp/order", REPEAT, [], { ...tea, ...again }],
    ["POST webapp/order/latest", only("customer", { guest: 404, neighbour: 404, foreignCustomer: 404 }), [], { branch_id, series: world.idempotency_key.split(".")[0] }],
    ["POST webapp/order", only("nobody", { guest: 401 }), [], { ...tea, use_wallet: true }],
    ["POST webapp/reserve-table", SHOPPER, [], { ...table, phone: newPhone() }],
    ["POST webapp/reserve-table", REPEAT, [], { ...table, ...again }],
    ["POST webapp/reservations/{}", SHOPPER, [branch_id], ahead],
    ["POST users/rate", SHOPPER, [], { branch_id, rate: 1 }],

    ["POST users/rate", only("holder", { guest: 404, neighbour: 404 }), [], rating],
    ["GET webapp/order/{}/{}", LINK, ref(pending)],
    ["POST webapp/order/{}/{}/subscribe", LINK, ref(pending), { channel: "push", ...device }],
    ["POST webapp/order/{}/{}/unsubscribe", LINK, ref(pending), { endpoint: device.endpoint }],
    ["POST webapp/order/{}/{}/arrive", LINK, ref(pending)],
    ["POST webapp/order/{}/{}/cancel", LINK, ref(cancelled)],
    ["GET webapp/reservation/{}/{}", LINK, ref(reservation)],
    ["POST webapp/reservation/{}/{}/cancel", LINK, ref(booked)],
    ["GET webapp/transaction/{}/{}", LINK, ref(payment)],
    ["POST webapp/transaction/{}/{}/pay", LINK, ref(payment), world.attempt],
    ["POST webapp/transaction/{}/{}/practice", LINK, ref(payment), { approve: false }],
    ["POST webapp/transaction/{}/{}/abandon", LINK, ref(payment)],

    ["POST webapp/group", ANYONE, [], { branch_id, selling_types: "dinein" }],
    ["GET webapp/invitation/{}", INVITED, invitation],
    ["POST webapp/invitation/{}/join", INVITED, invitation, { name: "Sam" }],
    ["GET webapp/group/{}/{}", LINK, ref(host)],
    ["GET webapp/group/{}/{}", nobodyHere(404), [diner.id, diner.ref]],
    ["POST webapp/group/{}/{}/lines", LINK, ref(friend), { lines: teas, revision: 0 }],
    ["POST webapp/group/{}/{}/done", LINK, ref(friend), { done: true }],
    ["POST webapp/group/{}/{}/settings", LINK, ref(host), { locked: true }],
    ["POST webapp/group/{}/{}/remove-line", LINK, ref(host), { member_id: friend.id, line: teas[0] }],
    ["POST webapp/member/{}/{}/new-invitation", LINK, ref(host), { replaces: world.invitation }],
    ["POST webapp/member/{}/{}/remove", LINK, ref(host), { member_id: friend.id }],
    ["POST webapp/group/{}/{}/leave", only("holder", { guest: 200, neighbour: 200 }), ref(host)],
    ["GET webapp/tab/{}/{}", LINK, ref(diner)],
    ["POST webapp/order", MEMBER, [], (has) => ({ ...tea, selling_types: "dinein", tab: { id: diner.id, ref: ref(diner)(has)[1] } })],
    ["POST webapp/tab/{}/{}/share", MEMBER, ref(diner), { part: { kind: "equal", ways: 4 }, method: "cash" }],
    ["POST webapp/tab/{}/{}/release", LINK, ref(diner), { share_id: share.id }],
    ["POST webapp/tab/{}/{}/call", LINK, ref(diner), { call: "waiter" }],
    ["POST webapp/tab/{}/{}/leave", only("holder", { guest: 200, neighbour: 200 }), ref(diner)],
    ["POST webapp/tab/{}/{}/enter", LINK, ref(diner)],

    ["GET webapp/profile/{}", customer(403), [me]],
    ["GET webapp/order/{}", customer(404), [pending.id]],
    ["GET webapp/v5/orders/{}", customer(403), [me]],
    ["GET webapp/reservation/{}", customer(404), [reservation.id]],
    ["GET webapp/v5/reservations/{}", customer(403), [me]],
    ["POST webapp/update-profile", customer(200), [], { name: "Dana" }],
    ["POST webapp/claim-account", only("customer", { ...every(401), neighbour: 422, foreignCustomer: 422 }), [], { password: world.customer.password }],
    ["POST webapp/verify-phone", customer(422), [], newNumber],
    ["POST webapp/verify-phone", only("nobody", { neighbour: 403 }), [], overheard()],
    ["POST webapp/locations", customer(404), [], { ...world.place, id: world.location.id }],
    ["POST webapp/locations/{}/default", customer(404), [world.location.id]],
    ["POST webapp/locations/{}/delete", customer(404), [world.location.id]],
    ["POST webapp/wallet/purchase", customer(200, 403), [], { branch_id, package_id: 1 }],

    ["GET desk/board", desk(200), []],
    ["GET desk/tabs", desk(200), []],
    ["GET desk/tabs/{}", desk(404), [diner.tabId]],
    ["POST desk/tabs/{}/answer", desk(404), [diner.tabId], { call: "waiter" }],
    ["POST desk/tabs/{}/collect", desk(404), [otherDiner.tabId], { share_id: share.id, method: "cash" }],
    ["POST desk/tabs/{}/undo", desk(404), [otherDiner.tabId], { share_id: share.id }],
    ["POST desk/tabs/{}/release", desk(404), [otherDiner.tabId], { share_id: share.id }],
    ["POST desk/tabs/{}/record", desk(404), [otherDiner.tabId], { amount: 0.5, method: "card" }],
    ["POST desk/tabs/{}/move", desk(404), [otherDiner.tabId], { table_id: 2 }],
    ["POST desk/tabs/{}/close", desk(404), [otherDiner.tabId], { unpaid: 0.5 }],
    ["POST desk/tabs/{}/reopen", desk(404), [otherDiner.tabId], {}],
    ["POST desk/tabs/{}/merge", desk(404), [otherDiner.tabId], { into: diner.tabId }],
    ["GET desk/items", desk(200), []],
    ["GET desk/feedback", desk(200), []],
    ["GET desk/orders/{}", desk(404), [pending.id]],
    ["POST desk/orders/{}/status", desk(404), [pending.id], { status: 1 }],
    ["POST desk/orders/{}/status", only("nobody", { desk: 404 }), [unpaid.id], { status: 1 }],
    ["POST desk/reservations/{}/status", desk(404), [reservation.id], { status: 1 }],
    ["POST desk/orders/{}/delay", desk(404), [pending.id], { minutes: 5, promised_at: pending.promised_at }],
    ["POST desk/orders/{}/amend", desk(404), [pending.id], { amendments: 0, goodwill: 0.1 }],
    ["POST desk/orders/{}/amend", only("nobody", { desk: 404 }), [unpaid.id], { amendments: 0, goodwill: 0.1 }],
    ["POST desk/orders/{}/status", desk(404), [pending.id], { status: 3 }],
    ["POST desk/orders/{}/undo", desk(404), [pending.id], { status: 3 }],
    ["POST desk/reservations/{}/status", desk(404), [reservation.id], { status: 4 }],
    ["POST desk/reservations/{}/undo", desk(404), [reservation.id], { status: 4 }],
    ["POST desk/orders/find", desk(200), [], { query: world.customer.phone }],
    ["GET desk/later", desk(200), []],
    ["GET desk/reservations", desk(200), []],
    ["GET desk/report", desk(200), []],
    ["POST desk/subscribe", desk(200), [], device],
    ["POST desk/unsubscribe", desk(200), [], { endpoint: device.endpoint }],
    ["POST desk/options/{}", desk(200), [1], { count: 50 }],
    ["POST desk/items/{}", desk(200), [CAKE], { sold_out: true }],
    ["POST desk/pause", desk(200), [], { minutes: 5 }],
    ["POST desk/payment-problems/{}/retry", TROUBLED, [troubled.id]],
    ["POST desk/payment-problems/{}/settle", TROUBLED, [troubled.id]],
    ["POST desk/customers/find", only("desk", { ...every(401), otherDesk: undefined, foreignDesk: 200 }), [], { phone: world.customer.phone }],
    ["POST desk/customers/reset-link", businessDesk, [], { id: world.forgetful.id }],
    ["POST desk/customers/release-phone", businessDesk, [], { id: world.forgetful.id }],

    ["POST operator/backups", PLATFORM, []],
    ["GET operator/backups/{}/rows", PLATFORM, [backup], { table: "businesses" }],
    ["POST operator/backups/{}/end", PLATFORM, [backup]],
    ["GET operator/files", PLATFORM, []],
    ["GET operator/files/content", PLATFORM, [], { key: storedFile }],
    ["POST operator/restores", NOT_INTO_A_LIVE_SHOP(409), []],
    ["POST operator/restores/{}/rows", NOT_INTO_A_LIVE_SHOP(404), [backup], { table: "orders", rows: [], encryption_key: "" }],
    ["POST operator/restores/{}/files", NOT_INTO_A_LIVE_SHOP(422), [backup], PICTURE],
    ["POST operator/restores/{}/finish", NOT_INTO_A_LIVE_SHOP(404), [backup], { database: outline, upgrades: [] }],
    ["POST operator/venues/{}/delete", PLATFORM, [spare.id], {}],
    ["POST operator/venues/{}/delete", only("nobody", { owner: 403 }), [business], { force: true }],

    ["POST operator/customers/find", owner(403), [], { business, phone: world.customer.phone }],
    ["POST operator/customers/reset-link", owner(403), [], { business, id: world.forgetful.id }],
    ["POST operator/customers/release-phone", owner(403), [], { business, id: world.forgetful.id }],
    ["GET operator/site", owner(200), []],
    ["POST operator/pictures", owner(200), [], PICTURE],
    ["GET operator/venues/{}", owner(403), [business]],
    ["GET operator/venues/{}/versions", owner(403), [business]],
    ["POST operator/venues", owner(403), [], { venue: { ...file, name: "Renamed" } }],
    ["POST operator/venues", only("nobody", { owner: 403 }), [], { venue: cafeFile(`${business}-2`) }],
    ["POST operator/venues", only("nobody", { owner: 403 }), [], { venue: { ...file, domain: "other.localhost" } }],
    ["GET operator/orders", owner(403), [], { business }],
    ["GET operator/report", owner(403), [], { business }],
    ["POST operator/orders/{}/delay", owner(404), [pending.id], { minutes: 5, promised_at: pending.promised_at }],
    ["POST operator/orders/{}/amend", owner(404), [pending.id], { amendments: 1, goodwill: 0.1 }],
    ["POST operator/orders/{}/status", owner(404), [pending.id], { status: 3 }],
    ["POST operator/orders/{}/undo", owner(404), [pending.id], { status: 3 }],
    ["POST operator/reservations/{}/undo", owner(404), [reservation.id], { status: 4 }],
    ["POST operator/orders/{}/status", owner(404), [pending.id], { status: 9 }],
    ["GET operator/reservations", owner(403), [], { business }],
    ["POST operator/reservations/{}/status", owner(404), [reservation.id], { status: 9 }],
    ["GET operator/feedback", owner(403), [], { business }],
    ["POST operator/tracking", owner(403), [], token],
    ["POST operator/gateways", owner(403), [], { business, gateway: "tap", ...TAP_KEYS }],
    ["POST operator/passwords", owner(403), [], password],
    ["GET operator/keys", owner(403), [], { business }],
    ["POST operator/keys", owner(403), [], { business, branch: business }],
    ["POST operator/keys", only("nobody", { owner: 403 }), [], { business }],
    ["POST operator/keys/{}/revoke", owner(403), [spareKey.body.id]],
    ["POST operator/keys/{}/revoke", only("nobody", { owner: 403 }), [world.owner.id]],
    ["GET operator/webhooks", owner(403), [], { business }],
    ["POST operator/webhooks", owner(403), [], { business, url: `${world.server.api}/other` }],
    ["POST operator/webhooks/{}/delete", owner(404), [world.webhook.id]],

    ["GET webapp/account/delete/{}", customer(403), [me]],
    ["POST webapp/logout", only("customer", { guest: 200, foreignOwner: 200 }), []],
  ] as const;
}
