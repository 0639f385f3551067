import { pipeline } from "node:stream/promises";
import { latinDigits } from "~/domain/digits";
import { DEFAULT_TIME_ZONE } from "~/domain/time-zone";
import { pagesOfOrders } from "~/exporting/order-pages";
import { orderRow, type RowSettings } from "~/exporting/order-row";
import { csvOfOrders } from "~/exporting/orders-csv";
import { ordersAnswer, type WireOrder } from "~/v5/contract/order";
import { defineCommand, requireDate, TEXT } from "../command";
import { inEnglish } from "../english";
import { REMOTE_HELP, REMOTE_OPTIONS, withShop } from "../shop/connect";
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
    if (flags.limit !== undefined && !/^[1-9]\d*$/.test(latinDigits(flags.limit)))
      throw new UserError("--limit: Expected a whole number above 0");
    for (const name of ["from", "to", "day"] as const) requireDate(name, flags[name]);
    const limit = flags.limit === undefined ? undefined : Number(latinDigits(flags.limit));
    await withShop(flags, async (shop) => {
      const timeZone = String(
        (await requirePublished(shop, business)).venue.time_zone ?? DEFAULT_TIME_ZONE,
      );
      const newest = (most: number | undefined): Pages =>
        pagesOfOrders((query) => callOperator(shop, `orders?${query}`, ordersAnswer), {
          ...flags,
          business,
          timeZone,
          limit: most,
        });
      const settings = { timeZone, inEnglish };
      if (flags.json) await print(jsonOfOrders(newest(limit)));
      else if (flags.csv) await print(csvOfOrders(newest(limit), settings));
      else await printOrders(newest, limit ?? TABLE_ROWS, settings);
    });
  },
});

type Pages = AsyncIterable<readonly WireOrder[]>;

/** It waits for a slow reader, so that the text does not pile up. */
function print(pieces: AsyncIterable<string>): Promise<void> {
  return pipeline(pieces, process.stdout, { end: false });
}

/** One indented array, written a page at a time. */
async function* jsonOfOrders(pages: Pages): AsyncGenerator<string> {
  let isBegun = false;
  for await (const orders of pages) {
    if (orders.length === 0) continue;
    yield (isBegun ? "," : "[") + JSON.stringify(orders, null, 2).slice("[".length, -"\n]".length);
    isBegun = true;
  }
  yield isBegun ? "\n]\n" : "[]\n";
}

async function printOrders(
  newest: (most: number) => Pages,
  limit: number,
  settings: RowSettings,
): Promise<void> {
  const rows: string[][] = [];
  // One more is asked for, to learn whether there are older ones.
  for await (const orders of newest(limit + 1))
    rows.push(...orders.map((order) => cellsOf(order, settings)));
  if (rows.length === 0) console.log("There are no orders.");
  else printTable([Object.values(TABLE), ...rows.slice(0, limit)]);
  if (rows.length > limit) console.log("There are older ones. See --limit, --csv and --json.");
}

function cellsOf(order: WireOrder, settings: RowSettings): string[] {
  const { figures, words } = orderRow(order, settings);
  const row = {
    ...figures,
    ...words,
    total: `${figures.total} ${order.currency}`,
    refunded: Number(figures.refunded) > 0 ? figures.refunded : "",
  };
  return Object.keys(TABLE).map((name) => row[name as keyof typeof row] ?? "");
}
