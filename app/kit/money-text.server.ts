import type { Money } from "~/domain/money";
import { formatMoney } from "~/domain/money-format";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { moneyFormat } from "~/edge/language/formats.server";

/** An order or a payment keeps the currency that it was made in, so either may stand for the venue. */
export function moneyText(
  { language }: RequestContext,
  { currency }: Pick<Venue, "currency">,
  amount: Money,
): string {
  return formatMoney(amount, moneyFormat(currency, language));
}

/** Practice money must never pass for the real thing. */
export function markedMoneyText(
  context: RequestContext,
  priced: Parameters<typeof moneyText>[1],
  amount: Money,
  isPractice: boolean,
): string {
  const text = moneyText(context, priced, amount);
  return isPractice ? context.t("practice.amount", { amount: text }) : text;
}
