import { apiAt } from "../support/api";
import { customersAt } from "../support/customers";
import { startServer } from "../support/server";

/** A server of its own, whose one branch has taken that many orders. `place` times one more, in microseconds. */
export async function branchWithOrders(count: number) {
  const server = await startServer();
  const { database } = server;
  const { orderTea } = customersAt(server.addresses);
  const venue = await apiAt(server.addresses).openVenue();
  const place = async () => {
    const start = performance.now();
    await orderTea(venue, 2, { idempotency_key: crypto.randomUUID() });
    return (performance.now() - start) * 1000;
  };
  await place();

  const copy = async (table: string, idColumn: string, changes: Record<string, string> = {}) => {
    const { results } = await database.prepare(`pragma table_info(${table})`).all();
    const values = results.map(
      ({ name }) => ({ ...changes, [idColumn]: "n" })[name] ?? `"${name}"`,
    );
    await database
      .prepare(`with recursive copies(n) as (select 2 union all select n + 1 from copies where n < ${count})
        insert into ${table} select ${values} from copies, ${table} where ${idColumn} = 1`)
      .run();
  };
  await copy("orders", "id", {
    number: "n",
    status: "5",
    ref: "hex(randomblob(16))",
    idempotency_key: "hex(randomblob(16))",
  });
  for (const table of ["order_lines", "order_events"]) await copy(table, "order_id");
  return { place, addresses: server.addresses, stop: server.stop };
}
