import { afterAll, expect, test } from "vitest";
import { orderRequest } from "~/v5/contract/order-request";
import { publishRequest } from "~/v5/contract/publishing";
import { reserveRequest } from "~/v5/contract/reservation-request";
import { placeOrder } from "../../workers/api/checkout/place-order";
import { reserve } from "../../workers/api/checkout/reserve";
import { publishVenue } from "../../workers/api/publishing/publish";
import { servicesOf } from "../../workers/api/runtime/services";
import { requireBranchByReference } from "../../workers/api/venues/find-branch";
import { cafeFile, TEA } from "../support/api";
import { DAY } from "../support/reservations";
import { startServer } from "../support/server";

// The API's own functions on a real database, so that one can be run exactly between another's read and its write.
const { database, stop } = await startServer();
afterAll(stop);

const documents = new Map<string, string>();
const FILES = {
  put: async (key, text) => void documents.set(key, text),
  delete: async (key) => void documents.delete(key),
  get: async (key) => ({ size: 1, json: async () => JSON.parse(documents.get(key)) }),
};
const plainly = () => servicesOf({ DB: database, FILES });

/** Services whose first batch that writes waits for `meanwhile`. */
function overtakenBy(meanwhile: () => Promise<unknown>) {
  let [isWriting, waiting] = [false, meanwhile];
  const DB = {
    prepare(sql: string) {
      isWriting ||= sql.startsWith('insert into "preconditions"');
      return database.prepare(sql);
    },
    async batch(statements) {
      const overtake = isWriting && waiting;
      if (overtake) waiting = undefined;
      if (overtake) await overtake();
      return database.batch(statements);
    },
  };
  return servicesOf({ DB, FILES });
}

const GUEST = {
  language: undefined,
  isStorefront: false,
  client: "",
  site: undefined,
  customer: undefined,
};
let shops = 0;

async function openShop() {
  const id = `racing-${++shops}`;
  const branch = (name: string, table = "Window") => ({
    id: `${id}-${name}`,
    name,
    hours: "always",
    tables: [{ name: table, seats: 4 }],
  });
  const publish = (services, ...branches) =>
    publishVenue(
      services,
      publishRequest.parse({
        venue: { ...cafeFile(id), reservations: { max_party: 4 }, branches },
      }),
      undefined,
    );
  await publish(plainly(), branch("main"), branch("south"));
  const branch_id = (await requireBranchByReference(plainly(), `${id}-south`)).id;
  const guest = { branch_id, name: "Noor", phone: "50012345" };
  const order_lines = [{ item_id: TEA, price_label_id: 1, quantity: 1 }];
  return {
    order: (services) =>
      placeOrder(
        services,
        orderRequest.parse({ ...guest, selling_types: "pickup", order_lines }),
        async () => GUEST,
      ),
    reserve: (services) =>
      reserve(
        services,
        reserveRequest.parse({ ...guest, users: 2, starts_at: `${DAY} 19:00` }),
        GUEST,
      ),
    removeBranch: (services) => publish(services, branch("main")),
    replaceTable: (services) => publish(services, branch("main"), branch("south", "Garden")),
    stored: () => [...documents.keys()].filter((key) => key.includes(`/${id}/`)).length,
  };
}

test.each([
  ["removeBranch", "order", "has open orders"],
  ["replaceTable", "reserve", "has reservations ahead"],
])(
  "an import that would %s is refused if a customer gets in first, to %s",
  async (change, act, refusal) => {
    const shop = await openShop();
    await expect(shop[change](overtakenBy(() => shop[act](plainly())))).rejects.toThrow(refusal);
    expect(shop.stored()).toBe(1);
  },
);

test("an order that was priced at a branch is refused if an import removes the branch first", async () => {
  const shop = await openShop();
  await expect(shop.order(overtakenBy(() => shop.removeBranch(plainly())))).rejects.toThrow(
    "no such venue",
  );
});

test("an order or a reservation that an import overtakes is otherwise taken, on the new terms", async () => {
  const [first, second] = [await openShop(), await openShop()];
  expect((await first.order(overtakenBy(() => first.replaceTable(plainly())))).number).toBe(1);
  expect((await second.reserve(overtakenBy(() => second.replaceTable(plainly())))).table.name).toBe(
    "Garden",
  );
});
