import { Buffer } from "node:buffer";
import { readFileSync } from "node:fs";
import { Ajv2020 } from "ajv/dist/2020.js";
import { beforeAll, expect, test } from "vitest";
import { v5Headers } from "~/v5/contract/headers";
import { apiAt, CAKE, COFFEE, cafeFile, cafeItems, menuOf } from "../support/api";
import { customersAt, newPhone, WITH_WALLET } from "../support/customers";
import { HOUSE, NEAR } from "../support/places";
import { tableScans } from "../support/query-plans";
import { DAY, FEAST } from "../support/reservations";
import { startWithStandIns } from "../support/server";
import { TAP_KEYS } from "../support/stand-ins/tap";

/** Every call that v5 defines, with `{}` for each value in its path. */
const V5_CALLS =
  `GET webapp/v5/restaurant/{}, GET webapp/v5/restaurant-domain/{}, GET webapp/v5/menu/{}, GET webapp/v5/item/{}/{},
  GET webapp/search/{}, GET tags-ingredients, GET webapp/v5/shifts/{}, GET webapp/banners/{}, POST webapp/banners/reach,
  POST webapp/visit/{}, GET webapp/branches/{}, GET webapp/zones/{}, POST webapp/order, POST service/pos/calc-order/{},
  GET webapp/order/{}/{}, GET webapp/order/{}, GET webapp/transaction/{}/{}, GET webapp/v5/orders/{}, GET webapp/tables/{},
  POST webapp/reserve-table, POST webapp/reservations/{}, GET webapp/reservation/{}, POST users/rate, POST send-otp,
  POST verify-otp, GET webapp/profile/{}, POST webapp/login, POST webapp/register, POST webapp/register-whatsapp,
  POST webapp/verify-by-whatsapp, POST webapp/verify, POST webapp/verify-phone, GET webapp/resend-otp,
  POST webapp/update-profile, GET webapp/account/delete/{}`.split(/,\s+/);

const STOREFRONT_KEY = "the-storefront's-key";
let server: Awaited<ReturnType<typeof startWithStandIns>>;

const log: string[] = [];

beforeAll(async () => {
  server = await startWithStandIns({
    storefrontKey: STOREFRONT_KEY,
    logLevel: "debug",
    onLog: (line) => log.push(line),
  });
  return server.stop;
});

/** Makes calls that must succeed, and holds each body and answer against the document. */
async function documented() {
  const document = (await apiAt(server.addresses).call("openapi.json")).body;
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  ajv.addSchema({ components: document.components }, "document");
  const check = (content, value, name) => {
    const schema = content?.content?.["application/json"]?.schema;
    const validate =
      schema && ajv.compile(JSON.parse(JSON.stringify(schema).replaceAll('"#/', '"document#/')));
    expect(validate && !validate(value) ? validate.errors : [], name).toEqual([]);
  };
  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      name: `${method.toUpperCase()} ${path.slice(1).replace(/{\w+}/g, "{}")}`,
    })),
  );
  const unmade = new Set(operations.map(({ name }) => name));
  async function call(path: string, body?: unknown, headers = {}) {
    const method = body === undefined ? "GET" : "POST";
    const asked = `${method} ${path.split("?")[0]}`;
    const operation = operations.find(({ name }) =>
      new RegExp(`^${name.replaceAll("{}", "[^/]+")}$`).test(asked),
    );
    const isRaw = typeof body === "string" || body instanceof Buffer;
    const response = await fetch(`${server.addresses.api}/${path}`, {
      method,
      headers: { ...v5Headers("en", Date.now()), ...headers },
      body: isRaw ? body : JSON.stringify(body),
    });
    const answer = response.headers.get("Content-Type").includes("json")
      ? await response.json()
      : await response.blob();
    expect([response.status, answer.message || "", operation?.name], asked).toEqual([
      200,
      "",
      expect.any(String),
    ]);
    check(operation.requestBody, body, `The body of ${asked}`);
    check(operation.responses[200], answer, `The answer to ${asked}`);
    unmade.delete(operation.name);
    return answer;
  }
  return { call, operations, unmade };
}

test("the document has every call of v5, and marks each other one as Sufra's own", async () => {
  const { operations } = await documented();
  const standard = operations.filter((operation) => !operation["x-sufra"]).map(({ name }) => name);
  expect(standard.sort()).toEqual([...V5_CALLS].sort());
});

test("every call in the document is made, and takes and gives what it says, logs nothing private and scans no table", async () => {
  const { call, unmade } = await documented();
  const { codeSentTo, teaOrder } = customersAt(server.addresses);
  const operate = (path, body?) =>
    call(`operator/${path}`, body, { Authorization: `Bearer ${server.addresses.key}` });
  const business = "every-call";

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
      selling: { delivery: { scheduling: {} }, car_pickup: {} },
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

  await operate(`venues/${business}`);
  await operate("site");
  await call("health");
  const desk = {
    Authorization: `Bearer ${(await operate("keys", { business, branch: business })).key}`,
  };
  await operate(`keys?business=${business}`);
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
  for (const path of ["board", "items", "feedback", `orders/${waiting.id}`])
    await call(`desk/${path}`, undefined, desk);
  for (const path of [`orders/${waiting.id}`, `reservations/${table.id}`])
    await call(`desk/${path}/status`, { status: 1 }, desk);
  await call(`desk/items/${CAKE}`, { sold_out: true }, desk);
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
  await operate(`keys/${(await operate("keys", { business })).id}/revoke`, {});
  await asNoor(`account/delete/${user.id}`);

  expect([...unmade]).toEqual([]);

  await expect.poll(() => log.join()).toContain("/webapp/account/delete/:id");
  const numbers = [phone, second, third, guest, changed].map((number) => number.slice(4));
  const secrets = [
    token,
    order.ref,
    server.addresses.key,
    desk.Authorization.slice(7),
    "a-secret-token",
    "a-new-password",
  ];
  expect([...numbers, ...secrets, "Noor"].filter((text) => log.join().includes(text))).toEqual([]);
  expect(await tableScans(server.database, log)).toEqual([]);
});
