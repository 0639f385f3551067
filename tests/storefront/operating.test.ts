import { beforeAll, describe, expect, test } from "vitest";
import { ADDRESS_LIMITS, addressLimit } from "../../workers/api/limits/address-limits";
import { sha256Hex } from "../../workers/api/secrets/digest";
import { apiAt, TEA } from "../support/api";
import { customersAt, newPhone } from "../support/customers";
import { openBistro } from "../support/reservations";
import { startWithStandIns } from "../support/server";
import { fieldValue, Visitor } from "../support/visitor";

let server: Awaited<ReturnType<typeof startWithStandIns>>;
let venue: Awaited<ReturnType<typeof openBistro>>;
const log: string[] = [];

beforeAll(async () => {
  server = await startWithStandIns({ logLevel: "info", onLog: (line) => log.push(line) });
  const tables = [1, 2, 3].map((name) => ({ name, seats: 4 }));
  venue = await openBistro(apiAt(server.addresses), {
    tables,
    branch: { hours: "always" },
    feedback: {},
  });
  return server.stop;
});

const from = (address: string) => ({ "CF-Connecting-IP": address });

async function atCheckout(address: string) {
  const guest = new Visitor(server.addresses.origin, from(address));
  await guest.send(venue.menu, { add: TEA });
  const form = await guest.checkoutForm(venue.menu, { note: "Gate 2" });
  return { guest, place: () => guest.copy().send(`${venue.menu}/checkout`, form) };
}

test("an order's lines in both workers carry its request's id, and nothing of the customer's", async () => {
  const { guest, place } = await atCheckout("192.0.2.1");
  await guest.send(`${venue.menu}/search?q=allergy`);
  await guest.send(`/${venue.id}/payment/return/1/a-secret-in-a-path`);
  const broken = `${server.addresses.origin}/${venue.id}/payment/return/1/a-secret`;
  expect([
    (await fetch(`${broken}%`)).status,
    (await fetch(broken, { method: "OPTIONS" })).status,
  ]).toEqual([404, 405]);
  const { headers } = await place();
  const lines = () =>
    log
      .map((line) => JSON.parse(line))
      .filter(({ requestId }) => requestId === headers["x-request-id"]);
  await expect.poll(lines).toEqual(
    expect.arrayContaining([
      expect.objectContaining({
        worker: "api",
        method: "POST",
        route: "/webapp/order",
        status: 200,
      }),
      expect.objectContaining({
        worker: "storefront",
        route: "/:referenceId/:type/checkout",
        status: 303,
      }),
    ]),
  );
  expect(log.join()).not.toMatch(/Noor|5001 ?2345|Gate 2|192\.0\.2|allergy|a-secret/);
  expect(headers["server-timing"]).toMatch(/^api;dur=\d+, total;dur=\d+$/);
});

test("a kept page has an id of its own for each visitor, and waits for no call", async () => {
  const visit = async () =>
    (await new Visitor(server.addresses.origin).send(`${venue.menu}/1`)).headers;
  await expect.poll(async () => (await visit())["cache-status"]).toBe("sufra; hit");
  const [first, second] = [await visit(), await visit()];
  expect(first["x-request-id"]).not.toBe(second["x-request-id"]);
  expect(second["server-timing"]).toMatch(/^api;dur=0,/);
});

test("both workers are healthy, and the API tells how far behind its outbox is", async () => {
  const answer = await fetch(`${server.addresses.origin}/health`);
  expect([await answer.json(), answer.headers.get("Cache-Control")]).toEqual([
    { status: "ok", build: expect.any(String) },
    "no-store",
  ]);
  await server.database
    .prepare(
      "insert into outbox (kind, subject, run_at, leased_until) values ('start-waiting', 0, ?, ?)",
    )
    .bind(Date.now() - 3_600_000, Date.now() + 3_600_000)
    .run();
  expect(
    (await apiAt(server.addresses).call("health")).body.outbox_delay_seconds,
  ).toBeGreaterThanOrEqual(3600);
});

describe("an address's limit", () => {
  const leaveOne = (what: keyof typeof ADDRESS_LIMITS, address: string) =>
    leaveOneOf(addressLimit(what, venue.businessId, address));

  async function leaveOneOf({ key, limit, windowMs }) {
    await server.database
      .prepare("replace into rate_counters (key, count, expires_at) values (?, ?, ?)")
      .bind(await sha256Hex(key), limit - 1, Date.now() + windowMs)
      .run();
  }

  test.each([
    ["orders", "webapp/order", () => customersAt(server.addresses).teaOrder(venue)],
    ["reservations", "webapp/reserve-table", () => venue.request("19:00")],
    ["ratings", "users/rate", () => ({ branch_id: venue.branchId, rate: 5 })],
    ["messages", "webapp/login", () => ({ branch_id: venue.branchId, phone: newPhone() })],
  ] as const)(
    "on %s names itself, believes no forwarded address, and spares the next address",
    async (what, path, body) => {
      const send = (headers: Record<string, string>) =>
        apiAt(server.addresses).call(path, body(), headers);
      await leaveOne(what, "192.0.2.2");
      expect((await send(from("192.0.2.2"))).status).toBe(200);
      const claims = { "X-Forwarded-For": "192.0.2.9", "X-Sufra-Client": "192.0.2.9" };
      expect(await send({ ...from("192.0.2.2"), ...claims })).toMatchObject({
        status: 429,
        body: {
          message: expect.stringContaining(`the limit is ${ADDRESS_LIMITS[what][0]} in`),
          retry_after: expect.any(Number),
        },
      });
      expect((await send(from("192.0.2.3"))).status).toBe(200);
    },
  );

  test("on new accounts and on wrong passwords spares the next address too", async () => {
    const api = apiAt(server.addresses);
    const { businessId, branchId: branch_id } = await api.openVenue({ disable_otp: true });
    const thrice = async (path: string) => {
      const statuses = [];
      for (const address of ["192.0.2.6", "192.0.2.6", "192.0.2.7"]) {
        const body = { branch_id, phone: newPhone(), password: "long enough" };
        statuses.push((await api.call(path, body, from(address))).status);
      }
      return statuses;
    };
    await leaveOneOf(addressLimit("new accounts", businessId, "192.0.2.6"));
    expect(await thrice("webapp/register")).toEqual([200, 429, 200]);
    await leaveOneOf({ key: `password ${businessId} 192.0.2.6`, limit: 100, windowMs: 60_000 });
    expect(await thrice("webapp/login")).toEqual([422, 429, 422]);
  });

  test("counts the customer and not the storefront, keeps the form, and still finds an order that was placed", async () => {
    const [first, second, neighbour] = [
      await atCheckout("192.0.2.4"),
      await atCheckout("192.0.2.4"),
      await atCheckout("192.0.2.5"),
    ];
    await leaveOne("orders", "192.0.2.4");
    const placed = await first.place();
    const refused = await second.place();
    expect([refused.status, refused.text, fieldValue(refused.dom, "note")]).toEqual([
      422,
      expect.stringContaining("Try again in 10 min"),
      "Gate 2",
    ]);
    expect([placed.status, (await first.place()).headers.location]).toEqual([
      303,
      placed.headers.location,
    ]);
    expect((await neighbour.place()).status).toBe(303);
  });
});
