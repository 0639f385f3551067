import { beforeAll, expect, test, vi } from "vitest";
import { documentedCalls } from "../support/documented-calls";
import { makeEveryCall, STOREFRONT_KEY } from "../support/every-call";
import { tableScans } from "../support/query-plans";
import { startWithStandIns } from "../support/server";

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

const log: string[] = [];
let server: Awaited<ReturnType<typeof startWithStandIns>>;
let documented: Awaited<ReturnType<typeof documentedCalls>>;
let privateValues: string[];

beforeAll(async () => {
  server = await startWithStandIns({
    storefrontKey: STOREFRONT_KEY,
    logLevel: "debug",
    onLog: (line) => log.push(line),
  });
  return server.stop;
});

beforeAll(async () => {
  documented = await documentedCalls(server.addresses);
  privateValues = await makeEveryCall(server, documented.call);
  // The last call's line, which comes a moment after its answer.
  await vi.waitFor(() => expect(log.join()).toContain("/operator/venues/:business/delete"));
});

test("the document has every call of v5, and marks each other one as Sufra's own", () => {
  const standard = documented.operations.filter((operation) => !operation["x-sufra"]);
  expect(standard.map(({ name }) => name).sort()).toEqual([...V5_CALLS].sort());
});

test("every call in the document is made, and takes and gives what it says", () => {
  expect([...documented.unmade]).toEqual([]);
  expect(documented.mismatches).toEqual([]);
});

test("no call logs anything private", () => {
  expect(privateValues.filter((text) => log.join().includes(text))).toEqual([]);
});

test("no call scans a table", async () => {
  expect(await tableScans(server.database, log)).toEqual([]);
});
