import { currencyOf, fromDecimal, toDecimal } from "~/domain/money";
import { ZATCA_COUNTRY, ZATCA_FIELD_BYTES, ZATCA_TAX_ID } from "~/domain/zatca";
import { type FileProblem, priceProblems } from "./problems";
import { pickText } from "./values";
import type { VenueFile } from "./venue";
import { itemsIn, located } from "./walk";

/** What is wrong with the venue's rounding, its offers and what its invoices must state. */
export function* chargeProblems(venue: VenueFile): Generator<FileProblem> {
  yield* stepProblems(venue);
  if (venue.cashback && !venue.wallet)
    yield { path: ["cashback"], message: "Cashback goes to the wallet. Add wallet: {}" };
  for (const [{ from, to }, path] of located(venue.discounts, ["discounts"]))
    if (from && to && from.slice(0, to.length) > to)
      yield { path: [...path, "to"], message: "to is before from" };
  yield* invoiceProblems(venue);
}

function stepProblems(venue: VenueFile): FileProblem[] {
  const { round_to: step = 0 } = venue;
  const currency = currencyOf(venue.currency);
  const problems = priceProblems(venue, step, [], "round_to");
  if (problems.length > 0) return problems;
  const path = ["round_to"];
  const coin = toDecimal(currency.rounding, currency);
  if (fromDecimal(step, currency) % currency.rounding !== 0)
    return [{ path, message: `${currency.code} is paid in multiples of ${coin}` }];
  // As when 5 is written for 5 fils, which would round whole orders away.
  const prices = itemsIn(venue).map(([{ price, sizes }]) => price ?? sizes?.[0]?.price ?? 0);
  const isTooCoarse =
    prices.filter((price) => price > 0 && price < step).length > prices.length / 2;
  const message = `${step} ${currency.code} is more than most items cost. Write the step as a price, such as ${toDecimal(5, currency)}`;
  return isTooCoarse ? [{ path, message }] : [];
}

function* invoiceProblems(venue: VenueFile): Generator<FileProblem> {
  const { tax_id: taxId, legal_name: name = venue.name, legal_address: address } = venue;
  if (!taxId) return;
  const path = ["tax_id"];
  for (const { id } of venue.branches.filter((branch) => !address && !branch.address))
    yield {
      path,
      message: `A tax invoice states the seller's address. Add legal_address, or an address for branch ${id}`,
    };
  if (venue.country !== ZATCA_COUNTRY) return;
  if (!ZATCA_TAX_ID.test(taxId))
    yield { path, message: "A Saudi VAT number has 15 digits, and begins and ends with 3" };
  const { text } = pickText(name, ["ar"], venue.languages[0]);
  if (new TextEncoder().encode(text).length > ZATCA_FIELD_BYTES)
    yield {
      path,
      message: `The invoice's QR code holds a legal_name of at most ${ZATCA_FIELD_BYTES} bytes`,
    };
}
