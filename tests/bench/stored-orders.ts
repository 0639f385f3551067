import type { LocalApi } from "../../cli/local/runtime";
import { apiAt } from "../support/api";
import { customersAt } from "../support/customers";
import { startServer } from "../support/server";

/** A server of its own, whose one branch has taken that many orders. `place` times one more, in microseconds. */
export async function branchWithOrders(count: number) {
  const server = await startServer();
  const { orderTea } = customersAt(server.addresses);
  const venue = await apiAt(server.addresses).openVenue();
  const place = async () => {
    const start = performance.now();
    await orderTea(venue, 2, { idempotency_key: crypto.randomUUID() });
    return (performance.now() - start) * 1000;
  };
  await place();
  await copyOrder(server.database, 1, count - 1, { status: "5", ended_at: "unixepoch() * 1000" });
  return { place, business: venue.id, addresses: server.addresses, stop: server.stop };
}

/** Stores copies of an order of the database's only branch. `changes` gives SQL for columns of their rows. */
export async function copyOrder(
  database: LocalApi["database"],
  id: number,
  copies: number,
  changes: Record<string, string> = {},
) {
  const last = await database.prepare("select max(id) as id from orders").first<number>("id");
  const copy = async (table: string, idColumn: string, columns: Record<string, string> = {}) => {
    const { results } = await database.prepare(`pragma table_info(${table})`).all();
    const values = results.map(
      ({ name }) => ({ ...columns, [idColumn]: "n" })[name] ?? `"${name}"`,
    );
    await database
      .prepare(`with recursive copies(n) as (select ${last + 1} union all select n + 1 from copies where n < ${last + copies})
        insert into ${table} select ${values} from copies, ${table} where ${idColumn} = ${id}`)
      .run();
  };
  const secret = "hex(randomblob(16))";
  await copy("orders", "id", { number: "n", ref: secret, idempotency_key: secret, ...changes });
  for (const table of ["order_lines", "order_events"]) await copy(table, "order_id");
}
