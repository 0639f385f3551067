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
