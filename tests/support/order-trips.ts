import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { OFFLINE } from "../../cli/build/checkout.js";
import { migrate } from "../../cli/local/migrate";
import { builtWorker } from "../../cli/local/worker-options";
import { hashOf } from "../../cli/secret";
import { apiAt, TEA } from "./api";
import { customersAt, newPhone, WITH_WALLET } from "./customers";
import { deskOf } from "./desk";
import { HOUSE, OLD_TOWN, openChain } from "./places";
import { startTwilio } from "./stand-ins/twilio";

const KEY = "the-platform-key";

/** The built API alone, inside a worker that counts its waits for the database. */
async function startCountedApi() {
  Object.assign(process.env, OFFLINE);
  const twilio = await startTwilio();
  const built = builtWorker("api");
  const counter = {
    type: "ESModule",
    path: join(built.modulesRoot, "trip-counter.js"),
    contents: readFileSync("tests/support/trip-counter.js", "utf8"),
  };
  const miniflare = new Miniflare({
    ...built,
    name: "api",
    cf: false,
    images: undefined,
    modules: [counter, ...built.modules],
    serviceBindings: { LOCAL_RUN: "api" },
    bindings: { ...twilio.variables, PLATFORM_KEY_HASH: hashOf(KEY), LOG_LEVEL: "warn" },
  });
  const { origin } = await miniflare.ready;
  await migrate(await miniflare.getD1Database("DB"));
  const stop = async () => {
    await miniflare.dispose();
    twilio.stop();
  };
  return { addresses: { origin, api: origin, key: KEY, twilio: twilio.origin }, stop };
}

/** How many times the API waits for the database, one after another, to place each kind of order. */
export async function tripsToPlaceOrders() {
  const { addresses, stop } = await startCountedApi();
  try {
    return await countTrips(addresses);
  } finally {
    await stop();
  }
}

async function countTrips(addresses: Parameters<typeof apiAt>[0]) {
  const [api, customers] = [apiAt(addresses), customersAt(addresses)];
  const limits = { percent: 10, uses: 100, per_customer: 1, first_order: true };
  const plain = await api.openVenue();
  const venue = await openChain(api, {
    ...WITH_WALLET,
    tax_id: "123456789",
    legal_address: "1 Gulf Road, Salmiya",
    verify_guests: true,
    coupons: [{ code: "WELCOME", ...limits }],
    selling: { delivery: { scheduling: { capacity: 10 } }, dinein: { tab: true } },
  });
  await (await deskOf(api, venue.id)).call(`items/${TEA}`, { count: 100 });
  const customer = await customers.logIn(venue);
  await customer.topUp();
  const phone = newPhone();
  const { otp } = (await api.call("send-otp", { branch_id: venue.branchId, phone })).body;
  const passcode = { request_id: otp.request_id, otp: await customers.codeSentTo(phone) };
  const guest = { phone, phone_proof: (await api.call("verify-otp", passcode)).body.phone_proof };
  const { other_days } = (await api.call(`webapp/v5/shifts/${venue.branchId}`)).body;
  const delivery = {
    selling_types: "delivery",
    area_id: OLD_TOWN,
    address: HOUSE,
    scheduled_at: other_days.delivery[1].slots[0].from,
    coupon_code: "WELCOME",
  };

  const place = async (at: typeof plain, changes: object, token?: string) => {
    const response = await fetch(`${addresses.api}/webapp/order`, {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify(
        customers.teaOrder(at, 8, { idempotency_key: crypto.randomUUID(), ...changes }),
      ),
    });
    const { order, message } = await response.json();
    if (!order) throw new Error(message);
    return { order, trips: Number(response.headers.get("Database-Trips")) };
  };
  const cash = await place(plain, {});
  const online = await place(venue, { ...guest, ...delivery, payment_type: 1 });
  const account = { ...delivery, phone: customer.phone, use_wallet: true };
  const wallet = await place(venue, account, customer.token);
  const atTable = { selling_types: "dinein", table_id: 1 };
  const first = await place(venue, { ...guest, ...atTable, open_tab: true });
  const { id, ref } = first.order.tab.member;
  const further = await place(venue, { ...atTable, tab: { id, ref } });
  return {
    cash: cash.trips,
    online: online.trips,
    wallet: wallet.trips,
    firstRound: first.trips,
    furtherRound: further.trips,
  };
}
