import { renderSVG } from "uqr";
import type { Language } from "~/domain/language";
import { type Money, sum, toDecimalText } from "~/domain/money";
import { formatPercent } from "~/domain/money-format";
import type { Bill, Invoice, Order, TaxDocument } from "~/domain/order";
import type { Removal } from "~/domain/pricing/amend";
import type { TaxedAmount } from "~/domain/pricing/tax";
import { joinedApart } from "~/domain/text-direction";
import type { Venue } from "~/domain/venue";
import { vatIn, zatcaCode } from "~/domain/zatca";
import type { RequestContext } from "~/edge/context";
import { moneyFormat } from "~/edge/language/formats.server";
import { translatorFor } from "~/edge/language/translator.server";
import type { BillView } from "~/kit/bill";
import { billView } from "~/kit/bill.server";
import { moneyText } from "~/kit/money-text.server";
import { instantLabel } from "~/kit/time-labels.server";
import type { Fact } from "~/ui/fact-list";
import { explanationText } from "./facts.server";

export interface DocumentView {
  readonly title: string;
  readonly facts: readonly Fact[];
  /** Of an invoice. */
  readonly bill: BillView | undefined;
  /** The headings, and then a row for each rate. */
  readonly table: readonly (readonly string[])[];
  /** ZATCA's QR code, as SVG. */
  readonly code: { readonly label: string; readonly svg: string } | undefined;
}

/** An order's invoice and its credit notes, in one language. */
export interface InvoiceCopy {
  readonly language: Language;
  /** Those that a bill needs, for a copy that is not in the page's language. */
  readonly messages: string | undefined;
  readonly documents: readonly DocumentView[];
}

const BILL_MESSAGES = ["cart.subtotal", "cart.total"] as const;

/** None without an invoice, and two for a Saudi one that is not being read in Arabic. */
export async function invoiceCopies(
  context: RequestContext,
  venue: Venue,
  order: Order,
): Promise<InvoiceCopy[]> {
  const { invoice, amendments } = order;
  if (!invoice) return [];
  // How it was paid may change afterwards, and an invoice may not.
  const asPlaced = { ...invoice.bill, totals: { ...invoice.bill.totals, wallet: 0 } };
  const own = {
    language: context.language,
    messages: undefined,
    documents: documentsOf(context, venue, invoice, amendments.length > 0 ? asPlaced : order),
  };
  if (!invoice.arabic || context.language === "ar") return [own];

  const { t, messages } = await translatorFor("ar");
  const { seller, lines, taxNames } = invoice.arabic;
  const renamed = <Named extends { name: string }>(taxes: readonly Named[]): Named[] =>
    taxes.map((tax) => ({ ...tax, name: tax.name && (taxNames[tax.name] ?? tax.name) }));
  const inArabic = <Each extends TaxDocument>(each: Each): Each => ({
    ...each,
    rates: renamed(each.rates),
  });
  const documents = documentsOf(
    { ...context, t, language: "ar" },
    venue,
    { ...inArabic(invoice), seller, creditNotes: invoice.creditNotes.map(inArabic) },
    { ...asPlaced, lines, totals: { ...asPlaced.totals, taxes: renamed(asPlaced.totals.taxes) } },
  );
  return [
    { ...own, documents: own.documents.map((each) => ({ ...each, code: undefined })) },
    { language: "ar", messages: messages(BILL_MESSAGES), documents },
  ];
}

function documentsOf(
  context: RequestContext,
  venue: Venue,
  invoice: Invoice,
  bill: Bill,
): DocumentView[] {
  const { t } = context;
  const viewOf = (document: TaxDocument, title: string, ownFacts: Fact[]): DocumentView => ({
    title,
    facts: [
      { label: t("invoice.seller"), value: invoice.seller.name },
      { label: t("invoice.address"), value: invoice.seller.address },
      { label: t("invoice.taxId"), value: invoice.taxId },
      {
        label: t("invoice.date"),
        value: instantLabel(context, venue, document.issuedAt, "fullDateAndTime"),
      },
      { label: t("invoice.number"), value: String(invoice.number) },
      ...ownFacts,
    ],
    bill: document === invoice ? billView(context, bill) : undefined,
    table: tableOf(context, bill, document),
    code: codeOf(context, invoice, document),
  });
  return [
    viewOf(invoice, t("invoice.title"), []),
    ...invoice.creditNotes.map((note) =>
      viewOf(note, t("invoice.creditNote", { number: note.number }), [
        { label: t("invoice.reason"), value: explanationText(t, note) || t("invoice.refund") },
        { label: t("bill.removed"), value: removedText(bill, note.removed) },
        { label: t("invoice.credited"), value: moneyText(context, bill, note.total) },
      ]),
    ),
  ];
}

function removedText({ lines }: Bill, removed: readonly Removal[]): string {
  return joinedApart(
    removed.map(({ line, quantity }) => `${quantity} × ${lines[line]?.name ?? ""}`),
    "\n",
  );
}

/** A tip has no rate, and stands with what is untaxed so that the rows come to the total. */
function withRemainder({ total, rates }: TaxDocument): readonly TaxedAmount[] {
  const taxed = rates.filter(({ name }) => name);
  const net = total - sum(taxed.map((each) => each.net + each.amount));
  return net > 0 ? [...taxed, { name: "", rate: 0, inclusive: false, amount: 0, net }] : rates;
}

function tableOf(context: RequestContext, bill: Bill, document: TaxDocument): string[][] {
  const { t, language } = context;
  const format = moneyFormat(bill.currency, language);
  return [
    [t("invoice.rate"), t("invoice.net"), t("invoice.tax"), t("invoice.gross")],
    ...withRemainder(document).map(({ name, rate, net, amount }) => [
      name ? t("bill.tax", { name, rate: formatPercent(rate, format) }) : t("invoice.untaxed"),
      ...[net, amount, net + amount].map((each) => moneyText(context, bill, each)),
    ]),
  ];
}

function codeOf(
  { t }: RequestContext,
  { arabic, taxId, bill: { currency } }: Invoice,
  { issuedAt, total, rates }: TaxDocument,
): DocumentView["code"] {
  if (!arabic) return undefined;
  const decimal = (amount: Money): string => toDecimalText(amount, currency);
  const tax = decimal(vatIn(rates, arabic.taxNames));
  const code = zatcaCode({
    seller: arabic.seller.name,
    taxId,
    issuedAt,
    total: decimal(total),
    tax,
  });
  return { label: t("invoice.code"), svg: renderSVG(code, { ecc: "M", border: 4, pixelSize: 1 }) };
}
