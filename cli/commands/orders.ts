import { wholeDay } from "~/domain/hours";
import { DEFAULT_TIME_ZONE } from "~/domain/time-zone";
import { ordersAnswer, type WireOrder } from "~/v5/contract/order";
import { defineCommand, requireDate, TEXT } from "../command";
import { toCsv } from "../orders/csv";
import { orderRow } from "../orders/order-row";
import { type Connection, REMOTE_HELP, REMOTE_OPTIONS, withShop } from "../shop/connect";
import { callOperator } from "../shop/operator";
import { printTable } from "../terminal";
import { UserError } from "../user-error";
import { requirePublished } from "../venues/publish";

const HELP = `Usage: sufra orders <venue> [options]

Lists a venue's orders, newest first, with their gateway references and refunds.
An order that was never paid online is left out.

  --json              Every order in full, as the API gives it
  --csv               Every order, for a spreadsheet
  --from <date>       From this day, as YYYY-MM-DD on the venue's clock
  --to <date>         Up to and including this day
  --day <date>        Those of this trading day, which "sufra report" adds up
  --branch <id>       Only this branch's
  --limit <count>     At most this many. The table shows 50 by default
${REMOTE_HELP}

Example:
  sufra orders my-cafe --csv --from 2027-03-01 --to 2027-03-31 > march.csv`;

const TABLE_ROWS = 50;
const PAGE_SIZE = 200;
const TABLE = {
  number: "#",
  placed: "Placed",
  branch: "Branch",
  status: "Status",
  type: "Type",
  total: "Total",
  payment: "Payment",
  payment_state: "State",
  gateway_reference: "Reference",
  refunded: "Refunded",
  name: "Name",
};

export const command = defineCommand({
  help: HELP,
  takes: "the venue",
  options: {
    ...REMOTE_OPTIONS,
    json: { type: "boolean" },
    csv: { type: "boolean" },
    from: TEXT,
    to: TEXT,
    day: TEXT,
    branch: TEXT,
    limit: TEXT,
  },
  async run(business, flags) {
    if (flags.json && flags.csv) throw new UserError("Choose --json or --csv, not both");
    if (flags.limit !== undefined && !/^[1-9]\d*$/.test(flags.limit))
      throw new UserError("--limit: Expected a whole number above 0");
    for (const name of ["from", "to", "day"] as const) requireDate(name, flags[name]);
    const limit = Number(
      flags.limit ?? (flags.json || flags.csv ? Number.POSITIVE_INFINITY : TABLE_ROWS),
    );
    await withShop(flags, async (shop) => {
      const timeZone = String(
        (await requirePublished(shop, business)).venue.time_zone ?? DEFAULT_TIME_ZONE,
      );
      const query = new URLSearchParams({ business, per_page: String(Math.min(limit, PAGE_SIZE)) });
      for (const end of ["from", "to"] as const) {
        const date = flags[end];
        if (date) query.set(end, new Date(wholeDay(date, timeZone)[end]).toISOString());
      }
      for (const name of ["day", "branch"] as const) if (flags[name]) query.set(name, flags[name]);
      const { orders, hasMore } = await fetchOrders(shop, query, limit);
      if (flags.json) console.log(JSON.stringify(orders, null, 2));
      else if (flags.csv) process.stdout.write(toCsv(orders, timeZone));
      else printOrders(orders, timeZone, hasMore);
    });
  },
});

async function fetchOrders(
  shop: Connection,
  query: URLSearchParams,
  limit: number,
): Promise<{ orders: WireOrder[]; hasMore: boolean }> {
  const orders: WireOrder[] = [];
  for (;;) {
    const page = await callOperator(shop, `orders?${query}`, ordersAnswer);
    orders.push(...page.orders);
    if (!page.has_more || orders.length >= limit)
      return { orders: orders.slice(0, limit), hasMore: page.has_more || orders.length > limit };
    query.set("before", String(orders.at(-1)?.id));
  }
}

function printOrders(orders: readonly WireOrder[], timeZone: string, hasMore: boolean): void {
  const rows = orders.map((order) => {
    const { figures, words } = orderRow(order, timeZone);
    const row = {
      ...figures,
      ...words,
      total: `${figures.total} ${order.currency}`,
      refunded: Number(figures.refunded) > 0 ? figures.refunded : "",
    };
    return Object.keys(TABLE).map((name) => row[name as keyof typeof row] ?? "");
  });
  if (rows.length === 0) console.log("There are no orders.");
  else printTable([Object.values(TABLE), ...rows]);
  if (hasMore) console.log("There are older ones. See --limit, --csv and --json.");
}
