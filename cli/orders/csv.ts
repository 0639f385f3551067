import Papa from "papaparse";
import type { WireOrder } from "~/v5/contract/order";
import { orderRow } from "./order-row";

const COLUMNS =
  `id number placed wanted_for branch status type name phone table address items note currency subtotal coupon coupon_code tax
  delivery_fee tip rounding total wallet due payment payment_state gateway_reference refunded refund_references wallet_returned practice_money
  promised_for menu_discount goodwill placed_total removed_items refund_pending cash_returned reasons
  service_charge cashback invoice credit_notes credited_tax tab tab_payments tab_unpaid`.split(
    /\s+/,
  );

const DATE_WORDS =
  /(?<![a-z])((jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}|[ap]m)\b/gi;

/** A spreadsheet would run `=…` as a formula, and turn `007`, `1-2` or `TRUE` into something else. */
export function asText(text: string): string {
  const withoutDateWords = /\d/.test(text) ? text.replace(DATE_WORDS, " ") : text;
  return /^[\s\p{Cf}]*([=+\-@＝＋－＠]|[\d\s.,:/%$eE+-]+$|(true|false)$)/iu.test(withoutDateWords)
    ? `'${text}`
    : text;
}

export function toCsv(orders: readonly WireOrder[], timeZone: string): string {
  const rows = orders.map((order) => {
    const { figures, words } = orderRow(order, timeZone);
    return {
      ...figures,
      ...Object.fromEntries(Object.entries(words).map(([name, text]) => [name, asText(text)])),
    };
  });
  return csvText(COLUMNS, rows);
}

/** With a byte order mark, without which Excel garbles Arabic. */
export function csvText(fields: string[], data: object[]): string {
  // Every cell is quoted, so that a spreadsheet set to semicolons cannot split one.
  return `\ufeff${Papa.unparse({ fields, data }, { quotes: true }).trimEnd()}\r\n`;
}
