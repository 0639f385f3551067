import type { WireOrder } from "~/v5/contract/order";
import { asText, csvHeader, csvRows } from "./csv";
import { orderRow, type RowSettings } from "./order-row";

const COLUMNS =
  `id number placed wanted_for branch status type name phone table address items note currency subtotal coupon coupon_code tax
  delivery_fee tip rounding total wallet due payment payment_state gateway_reference refunded refund_references wallet_returned practice_money
  promised_for menu_discount goodwill placed_total removed_items refund_pending cash_returned reasons
  service_charge cashback invoice credit_notes credited_tax tab tab_payments tab_unpaid`.split(
    /\s+/,
  );

/** A piece of the file for each page, so that only one page is held at a time. */
export async function* csvOfOrders(
  pages: AsyncIterable<readonly WireOrder[]>,
  settings: RowSettings,
): AsyncGenerator<string> {
  // The header waits for the first page, so that a refusal leaves no file that looks complete.
  let header = csvHeader(COLUMNS);
  for await (const orders of pages) {
    yield header + csvRows(orders.map((order) => cellsOf(order, settings)));
    header = "";
  }
  if (header) yield header;
}

function cellsOf(order: WireOrder, settings: RowSettings): string[] {
  const { figures, words } = orderRow(order, settings);
  return COLUMNS.map((column) => figures[column] ?? asText(words[column] ?? ""));
}
