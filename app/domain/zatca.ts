import { type Money, sum } from "./money";
import type { TaxAmount } from "./pricing/tax";

/** The country whose tax authority, ZATCA, asks for invoices in Arabic and with its QR code. */
export const ZATCA_COUNTRY = "SA";

export const ZATCA_TAX_ID = /^3\d{13}3$/;

/** A field's length is written in one byte. */
export const ZATCA_FIELD_BYTES = 255;

interface CodedInvoice {
  readonly seller: string;
  readonly taxId: string;
  readonly issuedAt: number;
  /** As decimals, with the currency's digits. */
  readonly total: string;
  readonly tax: string;
}

/** What the phase-one QR code holds: five fields, each as its tag, length and UTF-8 bytes, in Base64. */
export function zatcaCode({ seller, taxId, issuedAt, total, tax }: CodedInvoice): string {
  const time = new Date(issuedAt).toISOString().replace(/\.\d+/, "");
  const bytes = [seller, taxId, time, total, tax].flatMap((field, index) => {
    const value = new TextEncoder().encode(field);
    return [index + 1, value.length, ...value];
  });
  return btoa(String.fromCharCode(...bytes));
}

const NAMES_VAT = /\bV\.?A\.?T\b|value.added|المضاف/i;

/**
 * The code states VAT alone. It is told from a tax such as excise by its name, in the order's language
 * or in Arabic. Where none of the venue's taxes is called that, all of them count.
 */
export function vatIn(
  taxes: readonly TaxAmount[],
  arabicNames: Readonly<Record<string, string>>,
): Money {
  const named = Object.keys(arabicNames).filter((name) =>
    NAMES_VAT.test(`${name} ${arabicNames[name]}`),
  );
  const vat = taxes.filter(({ name }) => named.length === 0 || named.includes(name));
  return sum(vat.map(({ amount }) => amount));
}
