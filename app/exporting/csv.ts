import Papa from "papaparse";

const DATE_WORDS =
  /(?<![a-z])((jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}|[ap]m)\b/gi;

/** A spreadsheet would run `=…` as a formula, and turn `007`, `1-2` or `TRUE` into something else. */
export function asText(text: string): string {
  const withoutDateWords = /\d/.test(text) ? text.replace(DATE_WORDS, " ") : text;
  return /^[\s\p{Cf}]*([=+\-@＝＋－＠]|[\d\s.,:/%$eE+-]+$|(true|false)$)/iu.test(withoutDateWords)
    ? `'${text}`
    : text;
}

/** With a byte order mark, without which Excel garbles Arabic. */
export function csvHeader(columns: readonly string[]): string {
  return `\ufeff${csvRows([columns])}`;
}

export function csvRows(rows: (readonly (string | number | undefined)[])[]): string {
  // Every cell is quoted, so that a spreadsheet set to semicolons cannot split one.
  return rows.length > 0 ? `${Papa.unparse(rows, { quotes: true })}\r\n` : "";
}
