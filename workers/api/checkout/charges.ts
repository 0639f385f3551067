import { ratesOf } from "~/domain/pricing/invoice";
import { cashbackOn } from "~/domain/pricing/price-order";
import type { NewOrder } from "../orders/store";
import { type Presenter, presenterFor } from "../venues/presenter";
import type { Quote } from "./quote";

/** What an order keeps of the venue's settings, for its invoice, its cashback and any later change. */
export function keptTerms(
  present: Presenter,
  { currency, lines, totals, terms }: Quote,
  hasAccount: boolean,
): Pick<NewOrder, "terms" | "invoice" | "cashback"> {
  const { file, settings } = present.branch;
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
          arabicTaxNames: arabicTaxNames(present, lines),
          rates: ratesOf(charged, { ...totals, ...terms, currency }),
        }
      : null,
  };
}

function arabicTaxNames(
  { branch, text }: Presenter,
  lines: Quote["lines"],
): Record<string, string> {
  const { file, catalog } = branch;
  const taxed = [
    file,
    ...lines.flatMap(({ itemId }) => catalog.items.get(itemId) ?? []),
    ...Object.values(file.modifiers).flatMap(({ options }) => options),
  ];
  const arabic = presenterFor(branch, "ar");
  return Object.fromEntries(
    taxed.flatMap(({ taxes }) => taxes.map(({ name }) => [text(name), arabic.text(name)])),
  );
}
