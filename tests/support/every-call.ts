import { readFileSync } from "node:fs";
import { CAKE, COFFEE, cafeFile, cafeItems, menuOf } from "./api";
import { customersAt, newPhone, WITH_WALLET } from "./customers";
import { makePartyCalls } from "./party-calls";
import { HOUSE, NEAR } from "./places";
import { DAY, FEAST } from "./reservations";
import { newDevice } from "./stand-ins/push";
import { TAP_KEYS } from "./stand-ins/tap";

export const STOREFRONT_KEY = "the-storefront's-key";

/** Takes one venue through every call of the API, and gives the private values that passed through it. */
export async function makeEveryCall(server, call): Promise<string[]> {
  const { codeSentTo, teaOrder } = customersAt(server.addresses);
  const operate = (path, body?) =>
    call(`operator/${path}`, body, { Authorization: `Bearer ${server.addresses.key}` });
  const business = "every-call";
  await restoreEmptyShop(operate);

  const picture = await operate("pictures", readFileSync("demo/demo/pictures/logo.webp"));
  await call(`pictures/${picture.name}`);
  await operate("venues", {
    pictures: { "logo.webp": picture.name },
    venue: {
      ...cafeFile(business),
      ...WITH_WALLET,
      ...menuOf([
        ...cafeItems(),
        { name: "Feast", price: 9, lists: ["reservation"], tags: ["New"] },
      ]),
      logo: "logo.webp",
      domain: "every-call.localhost",
      selling: { delivery: { scheduling: {} }, car_pickup: {}, dinein: { tab: true } },
      branches: [
        {
          id: business,
          name: "Main",
          hours: "always",
          zones: [NEAR],
          shipping: [{ country: "SA" }],
          tables: [{ name: 1, seats: 4 }],
        },
      ],
      reservations: { max_party: 4, order_ahead: true },
      feedback: { questions: [{ type: "choices", name: "Again?", options: ["Yes", "No"] }] },
      policies: [{ name: "Terms", text: "None" }],
      social: { website: "https://example.com" },
      tracking: { ga4: "G-TEST1234" },
      coupons: [{ code: "TEN", percent: 10 }],
      discounts: [{ percent: 5 }],
      banners: [{ name: "News" }],
    },
  });

  const { branch_id, user_id } = (await call(`webapp/v5/restaurant/${business}?theme_id=&wv=true`))
    .restaurant;
  for (const path of ["v5/menu", "v5/shifts", "branches", "tables", "reservation-times"])
    await call(`webapp/${path}/${branch_id}`);
  await call("webapp/v5/restaurant-domain/every-call.localhost");
  await call(`webapp/v5/item/${branch_id}/${COFFEE}`);
  await call(`webapp/search/${branch_id}?q=tea`);
  await call(`tags-ingredients?branch_id=${branch_id}&locale=ar`);
  await call(`webapp/banners/${branch_id}?date=01-03-2027`);
  await call(`webapp/zones/${user_id}?shipping=true`);
  await call("webapp/banners/reach", { branch_id, banners: [1] });
  await call(`webapp/visit/${branch_id}`, {});
  await call(`webapp/coupon/${branch_id}`, { code: "ten" });

  const redeem = async (phone, { otp }) => ({
    request_id: otp.request_id,
    otp: await codeSentTo(phone),
  });
  const [phone, second, third, guest, changed] = Array.from({ length: 5 }, newPhone);
  const { token, user } = await call(
    "webapp/verify",
    await redeem(phone, await call("webapp/register", { branch_id, phone, name: "Noor" })),
  );
  const other = await call(
    "webapp/verify-by-whatsapp",
    await redeem(second, await call("webapp/register-whatsapp", { branch_id, phone: second })),
  );
  await call(
    "verify-otp",
    await redeem(guest, await call("send-otp", { branch_id, phone: guest })),
  );
  const { otp } = await call("webapp/login", { branch_id, phone: third });
  // A minute on, the wait before another passcode has passed.
  await server.sweep(Date.now() + 60_000);
  await call(`webapp/resend-otp?request_id=${otp.request_id}`);

  const asNoor = (path, body?) =>
    call(`webapp/${path}`, body, { Authorization: `Bearer ${token}` });
  await asNoor(
    "verify-phone",
    await redeem(changed, await asNoor("update-profile", { phone: changed })),
  );
  await asNoor("locations", { area_id: 1, address: HOUSE });
  const [location] = (await asNoor(`profile/${user.id}`)).user.locations;
  for (const change of ["default", "delete"])
    await asNoor(`locations/${location.id}/${change}`, {});

  const tea = teaOrder({ id: business, branchId: branch_id }, 2, { coupon_code: "TEN" });
  await call(`service/pos/calc-order/${branch_id}`, tea);
  const { order } = await asNoor("order", { ...tea, payment_type: 1 });
  const payment = `webapp/transaction/${order.transaction.id}/${order.transaction.ref}`;
  await call(`${payment}/pay`, { payment_type: 1, return_url: server.addresses.origin });
  await call(`${payment}/practice`, { approve: true });
  await call(payment);
  await call(`webapp/order/${order.id}/${order.ref}?full=true`);
  await asNoor(`order/${order.id}`);
  await asNoor(`v5/orders/${user.id}?page=1`);
  await operate(`orders?business=${business}`);
  for (const status of [1, 3, 5]) await operate(`orders/${order.id}/status`, { status });
  await call("users/rate", {
    branch_id,
    rate: 5,
    answers: [{ question_id: 1, value: [1] }],
    order: { id: order.id, ref: order.ref },
  });
  await operate(`feedback?business=${business}`);

  const { reservation } = await asNoor("reserve-table", {
    branch_id,
    users: 2,
    starts_at: `${DAY} 19:00`,
    name: "Noor",
    phone,
  });
  await asNoor(`reservation/${reservation.id}`);
  await asNoor(`v5/reservations/${user.id}`);
  await call(`webapp/reservation/${reservation.id}/${reservation.ref}`);
  await operate(`reservations?business=${business}`);
  await operate(`reservations/${reservation.id}/status`, { status: 1 });
  await call(`webapp/reservation/${reservation.id}/${reservation.ref}/cancel`, {});
  const feast = {
    order_lines: [{ item_id: FEAST, price_label_id: 1, quantity: 1 }],
    reservation: { users: 2, starts_at: `${DAY} 19:00` },
  };
  const ahead = (await call(`webapp/reservations/${branch_id}`, { ...tea, ...feast })).order;
  await call(`webapp/order/${ahead.id}/${ahead.ref}/cancel`, {});

  await operate(`venues/${business}?folder=`);
  await operate(`venues/${business}/versions`);
  await operate("site");
  await call("health");
  const desk = {
    Authorization: `Bearer ${(await operate("keys", { business, branch: business })).key}`,
  };
  await operate(`keys?business=${business}`);
  const atDesk = (path, body?) => call(`desk/${path}`, body, desk);
  const partySecrets = await makePartyCalls(call, atDesk, tea);
  const series = "an-unguessable-series";
  const waiting = (await call("webapp/order", { ...tea, idempotency_key: `${series}.1` })).order;
  await call("webapp/order/latest", { branch_id, series });
  const table = (
    await call("webapp/reserve-table", {
      branch_id,
      users: 2,
      starts_at: `${DAY} 19:00`,
      name: "Noor",
      phone: guest,
    })
  ).reservation;
  const { subscription } = await newDevice(
    server.push.origin,
    (await call(`webapp/v5/restaurant/${business}`)).restaurant.push_key,
  );
  const following = `webapp/order/${waiting.id}/${waiting.ref}`;
  await call(`${following}/subscribe`, { channel: "push", ...subscription });
  await call("desk/subscribe", subscription, desk);
  await call(`${following}/arrive`, {});
  await asNoor(`v5/orders/${user.id}?page=1&open=true`);
  for (const path of [
    "board",
    "board?live=true",
    "items",
    "feedback",
    "later",
    "reservations",
    "report",
    `orders/${waiting.id}`,
  ])
    await call(`desk/${path}`, undefined, desk);
  for (const path of [`orders/${waiting.id}`, `reservations/${table.id}`])
    await call(`desk/${path}/status`, { status: 1 }, desk);
  for (const [amendments, staff] of [
    (path, body) => call(`desk/${path}`, body, desk),
    operate,
  ].entries()) {
    const { promised_at } = (await call(following)).order;
    await staff(`orders/${waiting.id}/delay`, { minutes: 5, promised_at });
    await staff(`orders/${waiting.id}/amend`, { amendments, goodwill: 0.1 });
    for (const [path, status] of [
      [`orders/${waiting.id}`, 3],
      [`reservations/${table.id}`, 8],
    ])
      for (const step of ["status", "undo"]) await staff(`${path}/${step}`, { status });
  }
  await server.sweep(Date.now());
  await call(`${following}/unsubscribe`, { endpoint: subscription.endpoint });
  await call("desk/unsubscribe", { endpoint: subscription.endpoint }, desk);
  for (const query of ["Noor", "50012345"]) await call("desk/orders/find", { query }, desk);
  await operate(`report?business=${business}`);
  await operate(`orders?business=${business}&day=${DAY}`);
  await call(`desk/items/${CAKE}`, { sold_out: true }, desk);
  await call("desk/options/1", { count: 3 }, desk);
  await call("desk/pause", { minutes: 0 }, desk);
  const webhook = await operate("webhooks", { business, url: server.addresses.origin });
  await operate(`webhooks?business=${business}`);
  await operate(`webhooks/${webhook.id}/delete`, {});

  await operate("gateways", { business, gateway: "tap", ...TAP_KEYS });
  const { transaction } = await asNoor("wallet/purchase", { branch_id, package_id: 1 });
  const topUp = `webapp/transaction/${transaction.id}/${transaction.ref}`;
  const charge = server.tap.chargeAt(
    (await call(`${topUp}/pay`, { payment_type: 1, return_url: server.addresses.origin }))
      .transaction.url,
  );
  const notice = server.tap.webhookFor(charge);
  await call(`webhooks/tap/${user_id}`, notice.body, notice.headers);
  await call(`${topUp}/abandon`, {});

  await operate("tracking", { business, kind: "meta_conversions", access_token: "a-secret-token" });
  const event = { id: "an-event's-id", step: "view", currency: "KWD", value: 1, items: [] };
  await call(
    `webapp/events/${branch_id}`,
    { event, url: server.addresses.origin, ip: "", user_agent: "", cookies: {} },
    { "X-Sufra-Storefront-Key": STOREFRONT_KEY },
  );
  await call("webapp/logout", {}, { Authorization: `Bearer ${other.token}` });
  await operate("passwords", { business, phone: second, password: "a-new-password" });
  await call(`desk/payment-problems/1/retry`, {}, desk);
  await call(`desk/payment-problems/1/settle`, {}, desk);
  await operate(`keys/${(await operate("keys", { business })).id}/revoke`, {});
  await asNoor(`account/delete/${user.id}`);

  const { venue: file } = await operate(`venues/${business}`);
  await operate("venues", {
    venue: { ...file, disable_otp: true },
    pictures: { "logo.webp": picture.name },
  });
  for (const staff of [atDesk, (path, body) => operate(path, { business, ...body })]) {
    const [{ id }] = (await staff("customers/find", { phone: second })).accounts;
    const secret = (await staff("customers/reset-link", { id })).path.split("=")[1];
    await call("webapp/reset-password/check", { branch_id, secret });
    const login = await call("webapp/reset-password", {
      branch_id,
      secret,
      password: "a-new-password",
    });
    await call(
      "webapp/claim-account",
      { password: "a-new-password" },
      { Authorization: `Bearer ${login.token}` },
    );
    await staff("customers/release-phone", { id });
  }
  await server.sweep(Date.now());
  await operate(`venues/${business}/delete`, { force: true });

  const numbers = [phone, second, third, guest, changed].map((number) => number.slice(4));
  const keys = [server.addresses.key, desk.Authorization.slice(7)];
  return [
    ...numbers,
    ...keys,
    ...partySecrets,
    token,
    order.ref,
    subscription.endpoint,
    "a-secret-token",
    "a-new-password",
    "Noor",
  ];
}

/** A shop's own backup, put back while it is still empty. */
async function restoreEmptyShop(operate) {
  const { id: backup, database, encryption_key } = await operate("backups", {});
  const { rows } = await operate(`backups/${backup}/rows?table=d1_migrations`);
  await operate(`backups/${backup}/end`, {});
  const { id } = await operate("restores", {});
  await operate(`restores/${id}/rows`, { table: "d1_migrations", rows, encryption_key });
  await operate(`restores/${id}/files?key=note`, Buffer.from("A file"));
  await operate(`restores/${id}/finish`, { database, upgrades: [] });
  await operate(`files/content?key=${(await operate("files")).keys[0]}`);
}
