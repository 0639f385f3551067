import { ratesOf } from "~/domain/pricing/invoice";
import { cashbackOn } from "~/domain/pricing/price-order";
import type { NewOrder } from "../orders/store";
import type { Branch } from "../venues/find-branch";
import type { Quote } from "./quote";

/** What an order keeps of the venue's settings, for its invoice, its cashback and any later change. */
export function keptTerms(
  { file, settings }: Branch,
  { currency, lines, totals, terms }: Quote,
  hasAccount: boolean,
): Pick<NewOrder, "terms" | "invoice" | "cashback"> {
  const { serviceChargePercent, venueTaxes } = terms;
  const charged = lines.map((line) => ({ ...line, parts: line.parts ?? [] }));
  return {
    terms: { version: 1, serviceChargePercent, venueTaxes, step: currency.step },
    cashback: hasAccount && file.wallet ? cashbackOn(totals, file.cashback) : 0,
    invoice: file.tax_id
      ? {
          version: 1,
          name: file.legal_name ?? file.name,
          address: file.legal_address ?? settings.address ?? "",
          taxId: file.tax_id,
          country: file.country,
          rates: ratesOf(charged, { ...totals, ...terms, currency }),
        }
      : null,
  };
}
