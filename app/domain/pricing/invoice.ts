import { plus, roundHalfUp, ZERO } from "../fraction";
import { type Money, shareOf, sum } from "../money";
import { addUpTaxes, identityOf, type TaxedAmount } from "./tax";
import { type ChargedLine, type ChargeTerms, suppliesOf } from "./totals";

/** What a tax invoice or a credit note states. */
export interface DocumentFigures {
  readonly total: Money;
  readonly rates: readonly TaxedAmount[];
}

/** Net and tax by rate. What bears no tax stands last, at a rate of 0 and with no name. */
export function ratesOf(lines: readonly ChargedLine[], terms: ChargeTerms): TaxedAmount[] {
  const supplies = suppliesOf(lines, terms);
  const untaxed = supplies.filter(({ taxes }) => taxes.length === 0).map(({ amount }) => amount);
  const net = roundHalfUp(untaxed.reduce(plus, ZERO));
  return [
    ...addUpTaxes(supplies),
    ...(net > 0 ? [{ name: "", rate: 0, inclusive: false, amount: 0, net }] : []),
  ];
}

/**
 * What is still to be credited, so that the invoice less all its credit notes is what the venue
 * keeps. Goodwill names no line, so it falls on each rate in proportion.
 */
export function creditDue(
  invoice: DocumentFigures,
  earlier: readonly DocumentFigures[],
  standing: DocumentFigures,
  kept: Money,
): DocumentFigures {
  const rates = invoice.rates.map((rate) => {
    const left = (figure: (each: TaxedAmount) => Money): Money => {
      const statedIn = ({ rates }: DocumentFigures): Money =>
        sum(rates.filter((each) => identityOf(each) === identityOf(rate)).map(figure));
      const stays = shareOf(statedIn(standing), kept, standing.total);
      return Math.max(0, figure(rate) - sum(earlier.map(statedIn)) - stays);
    };
    const amount = left((each) => each.amount);
    return { ...rate, amount, net: Math.max(0, left((each) => each.net + each.amount) - amount) };
  });
  return {
    total: invoice.total - sum(earlier.map(({ total }) => total)) - kept,
    rates: rates.filter(({ net, amount }) => net + amount > 0),
  };
}
